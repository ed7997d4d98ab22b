package io.sluice.exec.expression.time;

import static io.sluice.column.Values.MICROS_PER_DAY;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.ScalarKernel;
import java.util.List;

/** Rounds dates, times and timestamps down or up to the start of a unit, keeping their type. */
public final class Truncation implements ScalarKernel {
    private final DatePart unit;
    private final boolean upward;

    private Truncation(DatePart unit, boolean upward) {
        this.unit = unit;
        this.upward = upward;
    }

    public static Expression of(CallNotation notation, DatePart unit, boolean upward, Expression value) {
        unit.requireUnitOf(value.type());
        return KernelCall.strict(notation, value.type(), List.of(value), new Truncation(unit, upward));
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        DataType type = result.type();
        boolean dates = type.kind() == Kind.DATE;
        long[] input = ((LongVector) arguments[0]).values();
        long[] output = ((LongVector) result).values();
        for (int row = 0; row < result.size(); row++) {
            long timestamp = dates ? input[row] * MICROS_PER_DAY : input[row];
            long start = unit.start(upward ? unit.number(timestamp - 1) + 1 : unit.number(timestamp));
            output[row] = dates ? start / MICROS_PER_DAY : TimeArithmetic.checked(start, type);
        }
    }

    @Override
    public int cost() {
        return Call.MODERATE;
    }
}
