package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.List;

/**
 * Sums integers or decimals in one long, and counts in a second long how often the first overflows. NULL rows hold
 * zero.
 */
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
        if (state[0].size() == 1 && !input.isWide()) {
            addToOnlyGroup(values, count);
            return;
        }
        for (int row = 0; row < count; row++) {
            add(sums, groups[row], values[row]);
        }
        for (int row = 0; input.isWide() && row < count; row++) {
            carry(groups[row], input.carry(row));
        }
    }

    @Override
    void merge(Vector[] others, int[] groups, int count) {
        add(others, groups, count);
    }

    /**
     * Sums the high and the low halves of the values separately. Neither sum can overflow, so the loop needs no check.
     */
    private void addToOnlyGroup(long[] values, int count) {
        long low = 0;
        long high = 0;
        for (int row = 0; row < count; row++) {
            low += values[row] & 0xFFFFFFFFL;
            high += values[row] >> Integer.SIZE;
        }
        long shifted = high << Integer.SIZE;
        add(longs(0), 0, low);
        add(longs(0), 0, shifted);
        carry(0, (high >> Integer.SIZE) + (shifted >>> 63));
    }

    private void add(long[] sums, int group, long value) {
        long before = sums[group];
        long after = before + value;
        sums[group] = after;
        if (((before ^ after) & (value ^ after)) < 0) {
            carry(group, Long.signum(value));
        }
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
