package io.sluice.exec.expression.core;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Arithmetic on the unscaled values of integers and decimals. */
public final class Decimals {
    /** The largest power of ten that a long holds. */
    public static final int LONG_DIGITS = 18;

    private static final long[] POWERS = new long[LONG_DIGITS + 1];
    private static final BigInteger[] BIG_POWERS = new BigInteger[DataType.MAX_PRECISION + 1];

    static {
        for (int exponent = 0; exponent < BIG_POWERS.length; exponent++) {
            BIG_POWERS[exponent] = BigInteger.TEN.pow(exponent);
        }
        for (int exponent = 0; exponent < POWERS.length; exponent++) {
            POWERS[exponent] = BIG_POWERS[exponent].longValue();
        }
    }

    private Decimals() {}

    public static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    public static BigInteger bigPowerOfTen(int exponent) {
        return BIG_POWERS[exponent];
    }

    /** Zero if the product fits a long. */
    public static long productOverflow(long left, long right) {
        return Math.multiplyHigh(left, right) ^ ((left * right) >> 63);
    }

    public static boolean fits(long unscaled, DataType type) {
        if (type.kind() == Kind.INTEGER) {
            return unscaled == (int) unscaled;
        } else if (type.kind() == Kind.DECIMAL && type.precision() <= LONG_DIGITS) {
            return -POWERS[type.precision()] < unscaled && unscaled < POWERS[type.precision()];
        }
        return true;
    }

    /** Sets a row if the unscaled value fits the vector's type, and returns whether it does. */
    public static boolean trySet(LongVector vector, int row, BigInteger unscaled) {
        DataType type = vector.type();
        boolean fits = unscaled.bitLength() < Long.SIZE
                ? fits(unscaled.longValue(), type)
                : type.kind() == Kind.DECIMAL && unscaled.abs().compareTo(BIG_POWERS[type.precision()]) < 0;
        if (fits) {
            vector.setBigInteger(row, unscaled);
        }
        return fits;
    }

    /**
     * Rounds a row of an exact vector to that many digits after the point, at most the target's scale, and sets the
     * target's row to it. Returns false if it does not fit. The mode is HALF_UP, DOWN, FLOOR or CEILING.
     */
    public static boolean tryRound(LongVector source, LongVector target, int row, int digits, RoundingMode mode) {
        int kept = Math.min(digits, source.type().scale());
        int dropped = source.type().scale() - kept;
        int added = target.type().scale() - kept;
        if (source.carry(row) == 0 && dropped <= LONG_DIGITS && added <= LONG_DIGITS) {
            long rounded = dropped == 0 ? source.get(row) : divide(source.get(row), POWERS[dropped], mode);
            if (productOverflow(rounded, POWERS[added]) == 0) {
                target.set(row, rounded * POWERS[added]);
                return fits(target.get(row), target.type());
            }
        }
        BigDecimal rounded = source.getBigDecimal(row).setScale(kept, mode);
        return trySet(target, row, rounded.setScale(target.type().scale(), mode).unscaledValue());
    }

    /** The nearest double. */
    public static double toDouble(LongVector source, int row) {
        long unscaled = source.get(row);
        int scale = source.type().scale();
        // Dividing two doubles that are both exact rounds once, and so correctly.
        boolean exact = scale == 0 || (scale <= LONG_DIGITS && -(1L << 53) <= unscaled && unscaled <= 1L << 53);
        return exact && source.carry(row) == 0
                ? (double) unscaled / POWERS[scale]
                : Double.parseDouble(source.getBigDecimal(row).toString());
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
