package io.sluice.exec.expression.core;

import static io.sluice.value.text.Digits.LONG_DIGITS;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * A signed integer of 128 bits that is changed in place, for the unscaled value of a decimal that a long cannot hold. A
 * loop makes a few and reuses them for all rows, where {@link BigInteger} would allocate in each.
 */
public final class Int128 {
    /** More than any decimal holds, and safely less than 2^127. */
    private static final double LIMIT = 1.5e38;
    /** Below this, the error of a double's estimate of a product fits 128 bits. */
    private static final double ESTIMATED_PRODUCT_LIMIT = 0x1p174;

    /** Below this, that error fits a long, even with a divisor below 2^61 added to it. */
    private static final double SMALL_PRODUCT_LIMIT = 0x1p110;

    private static final Int128[] POWERS = new Int128[DataType.MAX_PRECISION + 1];

    static {
        Int128 ten = new Int128().set(10);
        POWERS[0] = new Int128().set(1);
        for (int exponent = 1; exponent < POWERS.length; exponent++) {
            POWERS[exponent] = new Int128().set(POWERS[exponent - 1]);
            POWERS[exponent].tryMultiply(ten);
        }
    }

    private long high;
    private long low;

    /** The result is shared, and must not be changed. */
    public static Int128 powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    public Int128 set(long value) {
        return set(value >> 63, value);
    }

    public Int128 set(Int128 other) {
        return set(other.high, other.low);
    }

    public Int128 set(BigInteger value) {
        return set(value.shiftRight(Long.SIZE).longValue(), value.longValue());
    }

    /** Takes the unscaled value of a row. */
    public Int128 load(LongVector vector, int row) {
        long word = vector.get(row);
        return set(vector.carry(row) + (word >> 63), word);
    }

    /** Writes this to a row if it fits the vector's type, and returns whether it does. */
    public boolean tryStore(LongVector vector, int row) {
        DataType type = vector.type();
        long carry = high - (low >> 63);
        boolean fits = type.precision() > LONG_DIGITS
                ? isSmallerInMagnitudeThan(POWERS[type.precision()])
                : carry == 0 && Decimals.fits(low, type);
        if (fits) {
            vector.setWide(row, low, carry);
        }
        return fits;
    }

    public int signum() {
        return high < 0 ? -1 : (high | low) == 0 ? 0 : 1;
    }

    public int compare(Int128 other) {
        return compare(high, low, other.high, other.low);
    }

    public Int128 negate() {
        return set(negatedHigh(high, low), -low);
    }

    /** A sum of two decimals that wraps around has more than 38 digits, so {@link #tryStore} still refuses it. */
    public Int128 add(Int128 other) {
        long sum = low + other.low;
        return set(high + other.high + isBelow(sum, low), sum);
    }

    public Int128 subtract(Int128 other) {
        return set(high - other.high - isBelow(low, other.low), low - other.low);
    }

    /** Returns false, and changes nothing, if no decimal holds the product. */
    public boolean tryMultiply(Int128 factor) {
        if (Math.abs(estimate() * factor.estimate()) >= LIMIT) {
            return false;
        }
        set(productHigh(high, low, factor.high, factor.low), low * factor.low);
        return true;
    }

    /**
     * Multiplies and then divides, with one rounding and no limit on the product between. Returns false if no decimal
     * holds the result.
     *
     * @param divisor is not zero
     * @param mode HALF_UP, DOWN, FLOOR or CEILING
     */
    public boolean tryMultiplyDivide(Int128 factor, Int128 divisor, RoundingMode mode) {
        double product = estimate() * factor.estimate();
        double quotient = product / divisor.estimate();
        if (Math.abs(quotient) >= LIMIT) {
            return false;
        } else if (Math.abs(product) < SMALL_PRODUCT_LIMIT && divisor.high == 0 && divisor.low >>> 61 == 0) {
            divideByLong(low * factor.low, product < 0, divisor.low, quotient, mode);
            return true;
        } else if (Math.abs(product) >= ESTIMATED_PRODUCT_LIMIT) {
            set(new BigDecimal(toBigInteger().multiply(factor.toBigInteger()))
                    .divide(new BigDecimal(divisor.toBigInteger()), 0, mode)
                    .unscaledValue());
            return true;
        }
        set(productHigh(high, low, factor.high, factor.low), low * factor.low);
        if (product < 0) {
            negate();
        }
        boolean negativeDivisor = divisor.high < 0;
        divideMagnitudes(
                Math.abs(quotient),
                negativeDivisor ? negatedHigh(divisor.high, divisor.low) : divisor.high,
                negativeDivisor ? -divisor.low : divisor.low,
                mode == RoundingMode.HALF_UP,
                mode == (quotient < 0 ? RoundingMode.FLOOR : RoundingMode.CEILING));
        if (quotient < 0) {
            negate();
        }
        return true;
    }

    /** The value as a double, within two units of its last place. */
    double estimate() {
        return estimate(high, low);
    }

    /** What {@link #estimate} leaves out. The value is cut into three parts, which are exact as doubles. */
    double estimateError() {
        long sign = high >> 63;
        long upper = sign == 0 ? high : negatedHigh(high, low);
        long lower = sign == 0 ? low : -low;
        long mask = (1L << 43) - 1;
        double top = (double) (upper >>> 22) * 0x1p86;
        double middle = (double) ((upper << 21 | lower >>> 43) & mask) * 0x1p43;
        double error = top - Math.abs(estimate()) + middle + (double) (lower & mask);
        return sign == 0 ? error : -error;
    }

    /** The value, if a long holds it. */
    public long toLong() {
        return low;
    }

    public BigInteger toBigInteger() {
        return BigInteger.valueOf(high - (low >> 63)).shiftLeft(Long.SIZE).add(BigInteger.valueOf(low));
    }

    /**
     * The usual case of division. What the estimate leaves of the dividend fits a long, so the dividend's low 64 bits
     * are enough to find it, and one division of longs corrects the estimate.
     */
    private void divideByLong(long dividendLow, boolean negative, long divisor, double estimate, RoundingMode mode) {
        long bias = mode == RoundingMode.HALF_UP
                ? (negative ? divisor - 1 : divisor) >> 1
                : mode == RoundingMode.CEILING || (mode == RoundingMode.DOWN && negative) ? divisor - 1 : 0;
        double carry = Math.rint(estimate * 0x1p-64);
        long estimateLow = (long) (estimate - carry * 0x1p64);
        long correction = Math.floorDiv(dividendLow - estimateLow * divisor + bias, divisor);
        long sum = estimateLow + correction;
        set((long) carry + (estimateLow >> 63) + (correction >> 63) + isBelow(sum, estimateLow), sum);
    }

    /**
     * Replaces this, the low 128 bits of a dividend, with the quotient. Each round subtracts the multiple of the divisor
     * that doubles suggest, and so gains about 50 bits. The dividend's higher bits cancel in the first round.
     */
    private void divideMagnitudes(
            double firstEstimate, long divisorHigh, long divisorLow, boolean upFromHalf, boolean alwaysUp) {
        double reciprocal = 1 / estimate(divisorHigh, divisorLow);
        long restHigh = high;
        long restLow = low;
        set(0);
        double step = Math.floor(firstEstimate);
        while (true) {
            double carry = Math.rint(step * 0x1p-64);
            long stepLow = (long) (step - carry * 0x1p64);
            long stepHigh = (long) carry + (stepLow >> 63);
            set(high + stepHigh + isBelow(low + stepLow, low), low + stepLow);
            long takenLow = stepLow * divisorLow;
            restHigh -= productHigh(stepHigh, stepLow, divisorHigh, divisorLow) + isBelow(restLow, takenLow);
            restLow -= takenLow;
            if (restHigh >= 0 && compare(restHigh, restLow, divisorHigh, divisorLow) < 0) {
                break;
            }
            step = Math.floor(estimate(restHigh, restLow) * reciprocal);
            step = step == 0 ? 1 : step;
        }
        long missingHigh = divisorHigh - restHigh - isBelow(divisorLow, restLow);
        if (upFromHalf
                ? compare(restHigh, restLow, missingHigh, divisorLow - restLow) >= 0
                : alwaysUp && (restHigh | restLow) != 0) {
            add(POWERS[0]);
        }
    }

    private Int128 set(long high, long low) {
        this.high = high;
        this.low = low;
        return this;
    }

    private boolean isSmallerInMagnitudeThan(Int128 limit) {
        return compare(limit) < 0 && compare(high, low, negatedHigh(limit.high, limit.low), -limit.low) > 0;
    }

    private static double estimate(long high, long low) {
        return (double) (high - (low >> 63)) * 0x1p64 + (double) low;
    }

    private static int compare(long high, long low, long otherHigh, long otherLow) {
        return high != otherHigh ? Long.compare(high, otherHigh) : Long.compareUnsigned(low, otherLow);
    }

    /** Bits 64 to 127 of a product. */
    private static long productHigh(long high, long low, long otherHigh, long otherLow) {
        return Math.unsignedMultiplyHigh(low, otherLow) + high * otherLow + low * otherHigh;
    }

    private static long negatedHigh(long high, long low) {
        return ~high + Bits.isZero(low);
    }

    /** 1 if the first is the smaller without sign, and otherwise 0: the carry of a sum or a difference. */
    private static int isBelow(long first, long second) {
        return Bits.isLess(first + Long.MIN_VALUE, second + Long.MIN_VALUE);
    }
}
