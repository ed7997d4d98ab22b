package io.sluice.exec.expression.numeric;

import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.exec.expression.core.Int128;
import io.sluice.exec.expression.core.ScalarKernel;

/**
 * {@code + - * %} on unscaled values, which have one scale unless they are multiplied. The first pass works on longs
 * and only notes whether any row overflowed; a second one then computes just those rows with wide values.
 */
final class ExactArithmetic implements ScalarKernel {
    private final Arithmetic operator;
    private final boolean fallible;

    ExactArithmetic(Arithmetic operator, boolean fallible) {
        this.operator = operator;
        this.fallible = fallible;
    }

    @Override
    public boolean canFail() {
        return fallible;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        LongVector left = (LongVector) arguments[0];
        LongVector right = (LongVector) arguments[1];
        LongVector target = (LongVector) result;
        boolean overflowed = compute(left.values(), right.values(), target.values(), 0, target.size());
        if (!overflowed && !left.isWide() && !right.isWide()) {
            return;
        }
        Int128 first = new Int128();
        Int128 second = new Int128();
        for (int row = 0; row < target.size(); row++) {
            if (!target.isNull(row)
                    && ((left.carry(row) | right.carry(row)) != 0
                            || compute(left.values(), right.values(), target.values(), row, row + 1))
                    && !(tryWide(first.load(left, row), second.load(right, row)) && first.tryStore(target, row))) {
                throw new ArithmeticException();
            }
        }
    }

    /** Returns whether some row needs more than this. */
    private boolean compute(long[] left, long[] right, long[] output, int from, int to) {
        long trouble = 0;
        switch (operator) {
            case ADD -> {
                for (int row = from; row < to; row++) {
                    long sum = left[row] + right[row];
                    trouble |= ((left[row] ^ sum) & (right[row] ^ sum)) >>> 63;
                    output[row] = sum;
                }
            }
            case SUBTRACT -> {
                for (int row = from; row < to; row++) {
                    long difference = left[row] - right[row];
                    trouble |= ((left[row] ^ right[row]) & (left[row] ^ difference)) >>> 63;
                    output[row] = difference;
                }
            }
            case MULTIPLY -> {
                for (int row = from; row < to; row++) {
                    trouble |= Decimals.productOverflow(left[row], right[row]);
                    output[row] = left[row] * right[row];
                }
            }
            default -> {
                for (int row = from; row < to; row++) {
                    int byZero = Bits.isZero(right[row]);
                    trouble |= byZero;
                    output[row] = left[row] % (right[row] | byZero);
                }
            }
        }
        return trouble != 0;
    }

    /** Leaves the result in the left operand, or returns false if no decimal holds it. */
    private boolean tryWide(Int128 left, Int128 right) {
        switch (operator) {
            case ADD -> left.add(right);
            case SUBTRACT -> left.subtract(right);
            case MULTIPLY -> {
                return left.tryMultiply(right);
            }
            default -> {
                if (right.signum() == 0) {
                    throw ArithmeticCalls.divisionByZero();
                }
                left.set(left.toBigInteger().remainder(right.toBigInteger()));
            }
        }
        return true;
    }
}
