package io.sluice.value.number;

import io.sluice.value.text.Digits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * Converts up to 24 decimal digits and a power of ten to the nearest double. The product of the first eight digits and
 * the leading 26 bits of the power is exact. The remainder is so small that its rounding errors matter only when the
 * result is almost halfway between two doubles. Unlike a library's parser, this also knows how much was rounded away,
 * and so whether printing the double would give the same digits.
 */
public final class DecimalToDouble {
    static final int HEAD_DIGITS = 8;
    static final int TAIL_DIGITS = 16;

    /** The tables hold the powers of ten from -128 to 127, indexed by the lowest byte of the exponent. */
    private static final int POWER_MASK = 0xFF;

    private static final int LAST_EXACT_POWER = 22;

    /** A number of this many bits, multiplied by one of eight digits, is still exact as a double. */
    private static final int LEADING_BITS = 26;

    /** An upper bound on the relative rounding error of the inexact remainder. */
    private static final double ERROR = 0x1p-49;

    private static final double[] POWERS = new double[POWER_MASK + 1];
    private static final double[] LEADING = new double[POWERS.length];
    private static final double[] TRAILING = new double[POWERS.length];

    static {
        int fractionBits = 640;
        BigInteger one = BigInteger.ONE.shiftLeft(fractionBits);
        for (int index = 0; index < POWERS.length; index++) {
            int power = (byte) index;
            BigInteger ten = BigInteger.TEN.pow(Math.abs(power));
            BigInteger scaled = power < 0 ? one.divide(ten) : one.multiply(ten);
            int cut = scaled.bitLength() - LEADING_BITS;
            BigInteger leading = scaled.shiftRight(cut).shiftLeft(cut);
            LEADING[index] = Math.scalb(scaled.shiftRight(cut).doubleValue(), cut - fractionBits);
            TRAILING[index] =
                    Math.scalb(scaled.subtract(leading).shiftRight(cut - 128).doubleValue(), cut - 128 - fractionBits);
            POWERS[index] = LEADING[index] + TRAILING[index];
        }
    }

    private DecimalToDouble() {}

    /**
     * Returns the bits of the double nearest to 24 digits, or {@link Digits#UNPARSED} if two are almost equally near.
     *
     * @param head the first eight digits
     * @param tail the other sixteen
     * @param magnitude how many digits stand before the mark, from -104 to 127
     * @param digits how many digits must survive the conversion, or else the result is UNPARSED; 0 for no such check
     */
    static long bits(double head, double tail, int magnitude, int digits) {
        int power = magnitude - HEAD_DIGITS;
        double exact = head * LEADING[power & POWER_MASK];
        double rest = head * TRAILING[power & POWER_MASK] + tail * POWERS[(power - TAIL_DIGITS) & POWER_MASK];
        double error = rest * ERROR;
        double nearest = exact + (rest + error);
        double dropped = Math.abs(exact - nearest + rest) + error;
        return nearest > exact + (rest - error) || 2 * dropped > POWERS[(magnitude - digits) & POWER_MASK]
                ? Digits.UNPARSED
                : Double.doubleToRawLongBits(nearest);
    }

    /** Whether a positive double, printed to that scale, has these digits. */
    public static boolean roundsTo(double value, long unscaled, int scale) {
        if (scale < 0 || scale > LAST_EXACT_POWER) {
            return new BigDecimal(value)
                            .setScale(scale, RoundingMode.HALF_EVEN)
                            .compareTo(BigDecimal.valueOf(unscaled, scale))
                    == 0;
        }
        double product = value * POWERS[scale];
        double roundingError = Math.fma(value, POWERS[scale], -product);
        long whole = (long) product;
        return Math.abs((double) (whole - unscaled) + (product - (double) whole) + roundingError) <= 0.5;
    }
}
