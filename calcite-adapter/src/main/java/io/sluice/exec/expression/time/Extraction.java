package io.sluice.exec.expression.time;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.column.Values.MICROS_PER_SECOND;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.ScalarKernel;
import io.sluice.exec.expression.core.TypeRules;
import java.util.List;

/** EXTRACT. */
public final class Extraction implements ScalarKernel {
    private final DatePart part;

    private Extraction(DatePart part) {
        this.part = part;
    }

    /** A BIGINT, or for EPOCH a DOUBLE of seconds. Takes dates, times, timestamps and intervals. */
    public static Expression of(DatePart part, Expression value) {
        boolean present = switch (value.type().kind()) {
            case TIME -> part.isOfClock() || part == DatePart.EPOCH;
            case INTERVAL_MICROS -> part.isOfClock() || part == DatePart.EPOCH || part == DatePart.DAY;
            case INTERVAL_MONTHS -> part == DatePart.YEAR || part == DatePart.MONTH;
            default -> true;
        };
        if (!present) {
            throw new SluiceException(ErrorCode.INVALID_QUERY, value + " (" + value.type() + ") has no " + part);
        }
        DataType type = part == DatePart.EPOCH ? DataType.DOUBLE : DataType.BIGINT;
        return KernelCall.strict(
                new CallNotation("EXTRACT(" + part + " FROM ", "", ")"), type, List.of(value), new Extraction(part));
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        DataType type = arguments[0].type();
        long[] input = ((LongVector) arguments[0]).values();
        long[] output = ((LongVector) result).values();
        int size = result.size();
        if (type.kind() == Kind.DATE) {
            for (int row = 0; row < size; row++) {
                output[row] = part.extract(input[row], 0);
            }
        } else if (TypeRules.isInterval(type) && part != DatePart.EPOCH) {
            for (int row = 0; row < size; row++) {
                output[row] = ofInterval(input[row]);
            }
        } else {
            for (int row = 0; row < size; row++) {
                long days = Math.floorDiv(input[row], MICROS_PER_DAY);
                output[row] = part.extract(days, input[row] - days * MICROS_PER_DAY);
            }
        }
        for (int row = 0; part == DatePart.EPOCH && row < size; row++) {
            ((LongVector) result).setDouble(row, (double) output[row] / MICROS_PER_SECOND);
        }
    }

    @Override
    public int cost() {
        return Call.MODERATE;
    }

    @Override
    public boolean canFail() {
        return false;
    }

    private long ofInterval(long length) {
        return switch (part) {
            case YEAR -> length / 12;
            case MONTH -> length % 12;
            case DAY -> length / MICROS_PER_DAY;
            default -> part.extract(0, length % MICROS_PER_DAY);
        };
    }
}
