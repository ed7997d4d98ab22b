package io.sluice.value;

import java.math.BigInteger;

/**
 * Turns digits and a power of ten into a double with one multiplication, as Eisel and Lemire do. Unlike a library's
 * parser it keeps the bits that rounding drops, and these also show whether the double gives the digits back.
 */
final class DecimalToDouble {
    private static final int LEAST_POWER = -64;
    private static final int GREATEST_POWER = 32;
    private static final int FRACTION_BITS = 52;

    /** The bits of a 64-bit product that a double has no room for. */
    private static final int DROPPED_BITS = 11;

    private static final int HALF = 1 << (DROPPED_BITS - 1);

    /** By how much the product, which is cut short twice, may fall below the true one. */
    private static final int ERROR = 4;

    /** The leading 64 bits of each power of ten, and the power of two that the last of them stands for. */
    private static final long[] MANTISSAS = new long[GREATEST_POWER - LEAST_POWER + 1];

    private static final int[] EXPONENTS = new int[MANTISSAS.length];

    static {
        int fractionBits = 320;
        BigInteger one = BigInteger.ONE.shiftLeft(fractionBits);
        for (int power = LEAST_POWER; power <= GREATEST_POWER; power++) {
            BigInteger ten = BigInteger.TEN.pow(Math.abs(power));
            BigInteger scaled = power < 0 ? one.divide(ten) : one.multiply(ten);
            int cut = scaled.bitLength() - Long.SIZE;
            MANTISSAS[power - LEAST_POWER] = scaled.shiftRight(cut).longValue();
            EXPONENTS[power - LEAST_POWER] = cut - fractionBits;
        }
    }

    private DecimalToDouble() {}

    /**
     * The bits of the double nearest to {@code digits * 10^power}, or {@link PlainNumbers#OTHER} where that is too close
     * to call.
     *
     * @param mustReturn whether it is also OTHER unless that double rounds to these digits again
     */
    static long bits(long digits, int power, boolean mustReturn) {
        if (digits == 0 || power < LEAST_POWER || power > GREATEST_POWER) {
            return digits == 0 ? 0 : PlainNumbers.OTHER;
        }
        int zeros = Long.numberOfLeadingZeros(digits);
        long normal = digits << zeros;
        long factor = MANTISSAS[power - LEAST_POWER];
        // Unsigned, since both have their top bit set.
        long product = Math.multiplyHigh(normal, factor) + normal + factor;
        int shift = (int) (~product >>> 63);
        product <<= shift;
        int dropped = (int) product & (2 * HALF - 1);
        long mantissa = (product >>> DROPPED_BITS) + (dropped >>> (DROPPED_BITS - 1));
        int distance = HALF - Math.abs(HALF - dropped) + ERROR;
        if (distance >= HALF) {
            return PlainNumbers.OTHER;
        }
        int exponent = EXPONENTS[power - LEAST_POWER] + Long.SIZE - zeros - shift + DROPPED_BITS + FRACTION_BITS;
        // The mantissa's leading bit adds the last 1 to the exponent, or 2 if rounding carried.
        long bits = ((exponent + (Double.MAX_EXPONENT - 1L)) << FRACTION_BITS) + mantissa;
        boolean inDoubt = mustReturn && distance * ((digits >>> (DROPPED_BITS - 1)) + 1) >= mantissa;
        return inDoubt && !PlainNumbers.roundsTo(Double.longBitsToDouble(bits), digits, -power)
                ? PlainNumbers.OTHER
                : bits;
    }
}
