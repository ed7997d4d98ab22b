package io.sluice.exec.expression.numeric;

import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.exec.expression.core.Kernel;
import java.math.BigInteger;

/**
 * {@code + - * %} on unscaled values, which have one scale unless they are multiplied. The first pass works on longs
 * and only notes whether any row overflowed; a second one then computes just those rows with wide values.
 */
final class ExactArithmetic implements Kernel {
    private final Arithmetic operator;

    ExactArithmetic(Arithmetic operator) {
        this.operator = operator;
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
        for (int row = 0; row < target.size(); row++) {
            if (!target.isNull(row)
                    && ((left.carry(row) | right.carry(row)) != 0
                            || compute(left.values(), right.values(), target.values(), row, row + 1))
                    && !Decimals.trySet(target, row, computeWide(left.getBigInteger(row), right.getBigInteger(row)))) {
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

    private BigInteger computeWide(BigInteger left, BigInteger right) {
        return switch (operator) {
            case ADD -> left.add(right);
            case SUBTRACT -> left.subtract(right);
            case MULTIPLY -> left.multiply(right);
            default -> {
                if (right.signum() == 0) {
                    throw Operators.divisionByZero();
                }
                yield left.remainder(right);
            }
        };
    }
}
