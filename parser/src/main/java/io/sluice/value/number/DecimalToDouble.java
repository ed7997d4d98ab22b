package io.sluice.value.number;

import io.sluice.value.text.Digits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * Turns up to 24 digits and a power of ten into a double. The first eight digits times the first 26 bits of the power
 * is exact, and all the rest is too small for its rounding errors to matter, save next to a tie. Unlike a library's
 * parser it knows what rounding drops, which shows whether the double gives the digits back.
 */
public final class DecimalToDouble {
    static final int HEAD_DIGITS = 8;
    static final int TAIL_DIGITS = 16;

    /** The tables hold the powers of ten from -128 to 127, each at its lowest byte. */
    private static final int POWER_MASK = 0xFF;

    private static final int LAST_EXACT_POWER = 22;

    /** With eight digits, this many bits fill a double. */
    private static final int LEADING_BITS = 26;

    /** More than the rounding errors of the inexact part, as a share of it. */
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
     * The bits of the double nearest to 24 digits, or {@link Digits#UNPARSED} where that is too close to call.
     *
     * @param head the first eight digits
     * @param tail the other sixteen
     * @param magnitude how many digits stand before the mark, from -104 to 127
     * @param digits how many digits the double has to give back, or else it is also UNPARSED; 0 for none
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
