package io.sluice.exec.expression.core;

import static io.sluice.value.text.Digits.LONG_DIGITS;
import static io.sluice.value.text.Digits.powerOfTen;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Arithmetic on the unscaled values of integers and decimals. A method that takes a {@code scratch} overwrites it, so
 * that its caller can reuse one for all rows.
 */
public final class Decimals {
    /** Every integer up to this is exact as a double. */
    private static final long EXACT_IN_DOUBLE = 1L << 53;
    /** A bound on the relative error of {@link #divideOrNaN} before its last rounding. */
    private static final double PAIR_ERROR = 0x1p-95;

    private Decimals() {}

    /** Zero if the product fits a long. */
    public static long productOverflow(long left, long right) {
        return Math.multiplyHigh(left, right) ^ ((left * right) >> 63);
    }

    public static boolean fits(long unscaled, DataType type) {
        if (type.kind() == Kind.INTEGER) {
            return unscaled == (int) unscaled;
        } else if (type.kind() == Kind.DECIMAL && type.precision() <= LONG_DIGITS) {
            return -powerOfTen(type.precision()) < unscaled && unscaled < powerOfTen(type.precision());
        }
        return true;
    }

    /** Sets a row if the unscaled value fits the vector's type, and returns whether it does. */
    public static boolean trySet(LongVector vector, int row, BigInteger unscaled) {
        return unscaled.bitLength() < 2 * Long.SIZE
                && new Int128().set(unscaled).tryStore(vector, row);
    }

    /**
     * Rounds a row of an exact vector to that many digits after the point, at most the target's scale, and sets the
     * target's row to it. Returns false if it does not fit. The mode is HALF_UP, DOWN, FLOOR or CEILING.
     */
    public static boolean tryRound(
            LongVector source, LongVector target, int row, int digits, RoundingMode mode, Int128 scratch) {
        int kept = Math.min(digits, source.type().scale());
        int dropped = source.type().scale() - kept;
        int added = target.type().scale() - kept;
        if (source.carry(row) == 0 && dropped <= LONG_DIGITS && added <= LONG_DIGITS) {
            long rounded = dropped == 0 ? source.get(row) : divide(source.get(row), powerOfTen(dropped), mode);
            if (productOverflow(rounded, powerOfTen(added)) == 0) {
                target.set(row, rounded * powerOfTen(added));
                return fits(target.get(row), target.type());
            }
        }
        if (Math.max(dropped, added) > DataType.MAX_PRECISION) {
            BigDecimal rounded = source.getBigDecimal(row).setScale(kept, mode);
            return trySet(
                    target, row, rounded.setScale(target.type().scale(), mode).unscaledValue());
        }
        scratch.load(source, row);
        return (dropped == 0 || scratch.tryMultiplyDivide(Int128.powerOfTen(0), Int128.powerOfTen(dropped), mode))
                && scratch.tryMultiply(Int128.powerOfTen(added))
                && scratch.tryStore(target, row);
    }

    /** The nearest double. */
    public static double toDouble(LongVector source, int row) {
        long unscaled = source.get(row);
        int scale = source.type().scale();
        // Dividing two doubles that are both exact rounds once, and so correctly.
        boolean exact =
                scale == 0 || (scale <= LONG_DIGITS && -EXACT_IN_DOUBLE <= unscaled && unscaled <= EXACT_IN_DOUBLE);
        if (exact && source.carry(row) == 0) {
            return (double) unscaled / powerOfTen(scale);
        }
        Int128 value = new Int128().load(source, row);
        double nearest = divideOrNaN(value.estimate(), value.estimateError(), Int128.powerOfTen(scale));
        return Double.isNaN(nearest) ? source.getBigDecimal(row).doubleValue() : nearest;
    }

    /** The double nearest to {@code first * second / divisor}. */
    public static double nearestDouble(Int128 first, Int128 second, Int128 divisor) {
        double left = first.estimate();
        double right = second.estimate();
        double product = left * right;
        double error = Math.fma(left, right, -product) + left * second.estimateError() + first.estimateError() * right;
        double nearest = divideOrNaN(product, error, divisor);
        return Double.isNaN(nearest)
                ? new BigDecimal(first.toBigInteger().multiply(second.toBigInteger()))
                        .divide(new BigDecimal(divisor.toBigInteger()), new MathContext(4 * DataType.MAX_PRECISION))
                        .doubleValue()
                : nearest;
    }

    /**
     * Divides the sum of two doubles, which keeps about 100 bits, and rounds once. Gives NaN if the result lies so nearly
     * halfway between two doubles that those bits do not decide.
     */
    private static double divideOrNaN(double dividend, double error, Int128 divisor) {
        double by = divisor.estimate();
        double quotient = dividend / by;
        double correction = (Math.fma(-quotient, by, dividend) + error - quotient * divisor.estimateError()) / by;
        double doubt = quotient * PAIR_ERROR;
        return quotient + (correction - doubt) == quotient + (correction + doubt)
                ? quotient + correction + 0.0
                : Double.NaN;
    }

    private static long divide(long value, long divisor, RoundingMode mode) {
        long quotient = value / divisor;
        long remainder = value - quotient * divisor;
        return switch (mode) {
            case HALF_UP ->
                quotient + Long.signum(remainder) * (long) Bits.isLess(divisor - 1, 2 * Math.abs(remainder));
            case FLOOR -> quotient + (remainder >> 63);
            case CEILING -> quotient - (-remainder >> 63);
            default -> quotient;
        };
    }
}
