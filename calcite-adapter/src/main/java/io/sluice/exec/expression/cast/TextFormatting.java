package io.sluice.exec.expression.cast;

import io.sluice.column.LongVector;
import io.sluice.column.StringVector;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Kernel;
import io.sluice.exec.expression.core.TypeRules;

/** Casts any value to text. */
final class TextFormatting implements Kernel {
    private static final int LONGEST_INTEGER = 20;

    @Override
    public void apply(Vector[] arguments, Vector result) {
        Vector source = arguments[0];
        StringVector target = (StringVector) result;
        if (TypeRules.isInteger(source.type())) {
            formatIntegers(((LongVector) source).values(), target);
            return;
        }
        for (int row = 0; row < target.size(); row++) {
            Values.set(target, row, Values.format(source, row));
        }
    }

    @Override
    public int cost() {
        return Call.EXPENSIVE;
    }

    @Override
    public boolean canFail() {
        return false;
    }

    private static void formatIntegers(long[] values, StringVector target) {
        byte[] digits = new byte[LONGEST_INTEGER];
        for (int row = 0; row < target.size(); row++) {
            int start = digits.length;
            long rest = values[row];
            do {
                digits[--start] = (byte) ('0' + Math.abs(rest % 10));
                rest /= 10;
            } while (rest != 0);
            if (values[row] < 0) {
                digits[--start] = '-';
            }
            target.set(row, digits, start, digits.length - start);
        }
    }
}
