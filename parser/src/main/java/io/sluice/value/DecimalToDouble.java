package io.sluice.value;

import java.math.BigInteger;

/**
 * Turns up to 24 digits and a power of ten into a double. The first eight digits times the first 26 bits of the power
 * is exact, and all the rest is too small for its rounding errors to matter, save next to a tie. Unlike a library's
 * parser it knows what rounding drops, which shows whether the double gives the digits back.
 */
final class DecimalToDouble {
    static final int HEAD_DIGITS = 8;
    static final int TAIL_DIGITS = 16;

    /** The tables hold the powers of ten from -128 to 127, each at its lowest byte. */
    private static final int POWER_MASK = 0xFF;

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
     * The bits of the double nearest to {@code head.tail * 10^power}, or {@link PlainNumbers#OTHER} where that is too
     * close to call.
     *
     * @param tail the sixteen digits that follow the head's eight
     * @param power from -112 to 127
     * @param digits how many of those the double has to give back, or else it is also OTHER; 0 for none
     */
    static long bits(long head, long tail, int power, int digits) {
        double exact = (double) head * LEADING[power & POWER_MASK];
        double rest = (double) head * TRAILING[power & POWER_MASK]
                + (double) tail * POWERS[(power - TAIL_DIGITS) & POWER_MASK];
        double error = rest * ERROR;
        double nearest = exact + (rest + error);
        double dropped = Math.abs(exact - nearest + rest) + error;
        return nearest > exact + (rest - error) || 2 * dropped > POWERS[(power + HEAD_DIGITS - digits) & POWER_MASK]
                ? PlainNumbers.OTHER
                : Double.doubleToRawLongBits(nearest);
    }
}
