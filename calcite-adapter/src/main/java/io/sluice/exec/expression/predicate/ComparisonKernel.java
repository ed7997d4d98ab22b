package io.sluice.exec.expression.predicate;

import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.exec.expression.core.Int128;
import io.sluice.exec.expression.core.ScalarKernel;
import io.sluice.value.text.Digits;

/** Compares two vectors row by row. They have one type, or are exact numbers of any scales. */
final class ComparisonKernel implements ScalarKernel {
    private final Comparison comparison;
    /** Bit {@code order + 1} tells whether the comparison holds, for an order of -1, 0 or 1. */
    private final int outcomes;

    ComparisonKernel(Comparison comparison) {
        this.comparison = comparison;
        outcomes = (comparison.holds(-1) ? 1 : 0) | (comparison.holds(0) ? 2 : 0) | (comparison.holds(1) ? 4 : 0);
    }

    static boolean seesNulls(Comparison comparison) {
        return comparison == Comparison.DISTINCT || comparison == Comparison.NOT_DISTINCT;
    }

    @Override
    public boolean canFail() {
        return false;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        Vector left = arguments[0];
        Vector right = arguments[1];
        long[] output = ((LongVector) result).values();
        int size = result.size();
        if (left.type().scale() != right.type().scale()) {
            Int128 first = new Int128();
            Int128 second = new Int128();
            for (int row = 0; row < size; row++) {
                output[row] = outcome(compareScaled((LongVector) left, (LongVector) right, row, first, second));
            }
        } else if (left instanceof LongVector first
                && right instanceof LongVector second
                && first.isPlain()
                && second.isPlain()) {
            long[] a = first.values();
            long[] b = second.values();
            for (int row = 0; row < size; row++) {
                output[row] = outcome(Bits.isLess(b[row], a[row]) - Bits.isLess(a[row], b[row]));
            }
        } else if (outcome(-1) == outcome(1)) {
            for (int row = 0; row < size; row++) {
                output[row] = outcome(left.matches(row, right, row) ? 0 : 1);
            }
        } else {
            for (int row = 0; row < size; row++) {
                output[row] = outcome(Integer.signum(left.compare(row, right, row)));
            }
        }
        if (seesNulls(comparison) && (left.mayHaveNulls() || right.mayHaveNulls())) {
            // Two NULLs both hold zero, so they have come out as equal already.
            for (int row = 0; row < size; row++) {
                output[row] = left.isNull(row) == right.isNull(row) ? output[row] : outcome(1);
            }
        }
    }

    private int outcome(int order) {
        return outcomes >>> (order + 1) & 1;
    }

    private static int compareScaled(LongVector left, LongVector right, int row, Int128 first, Int128 second) {
        int shift = right.type().scale() - left.type().scale();
        if (shift < 0) {
            return -compareScaled(right, left, row, first, second);
        }
        if (shift <= Digits.LONG_DIGITS && (left.carry(row) | right.carry(row)) == 0) {
            long factor = Digits.powerOfTen(shift);
            if (Decimals.productOverflow(left.get(row), factor) == 0) {
                long scaled = left.get(row) * factor;
                return Bits.isLess(right.get(row), scaled) - Bits.isLess(scaled, right.get(row));
            }
        }
        return first.load(left, row).tryMultiply(Int128.powerOfTen(shift))
                ? Integer.signum(first.compare(second.load(right, row)))
                : first.signum();
    }
}
