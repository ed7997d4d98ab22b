package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.List;

/** Sums integers or decimals in one word, and counts the times that it wraps in a second. NULL rows hold zero. */
final class ExactSumAccumulator extends Accumulator {
    ExactSumAccumulator(int scale) {
        super(List.of(DataType.decimal(DataType.MAX_PRECISION, scale)));
    }

    static SluiceException overflow() {
        return new SluiceException(ErrorCode.OVERFLOW, "Numeric overflow: a SUM does not fit its type.");
    }

    @Override
    void add(Vector[] arguments, int[] groups, int count) {
        LongVector input = (LongVector) arguments[0];
        long[] values = input.values();
        long[] sums = longs(0);
        for (int row = 0; row < count; row++) {
            long before = sums[groups[row]];
            long value = values[row];
            long after = before + value;
            sums[groups[row]] = after;
            if (((before ^ after) & (value ^ after)) < 0) {
                carry(groups[row], Long.signum(value));
            }
        }
        for (int row = 0; input.isWide() && row < count; row++) {
            carry(groups[row], input.carry(row));
        }
    }

    @Override
    void merge(Vector[] others, int[] groups, int count) {
        add(others, groups, count);
    }

    private void carry(int group, long more) {
        LongVector sums = (LongVector) state[0];
        try {
            sums.setWide(group, sums.get(group), Math.addExact(sums.carry(group), more));
        } catch (ArithmeticException e) {
            throw overflow();
        }
    }
}
