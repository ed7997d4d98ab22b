package io.sluice.exec.aggregate;

/**
 * Writes a finite double as a fixed-point number in base 2^{@link #BITS}. Digits at the same place have the same weight
 * in every double, so they can be added as integers, exactly.
 */
final class MantissaDigits {
    /** Leaves room in a long for 2^35 additions. */
    static final int BITS = 28;

    static final long MASK = (1L << BITS) - 1;

    /** A mantissa spans this many digits at most. */
    static final int SPAN = 3;

    static final int FRACTION_BITS = 52;

    /** Place 0 starts at this power of two: that of the last bit of the smallest double. */
    static final int LEAST_EXPONENT = Double.MIN_EXPONENT - FRACTION_BITS;

    private MantissaDigits() {}

    /** The place of the lowest digit that a double spans. */
    static int place(long bits) {
        return lowestBit(bits) / BITS;
    }

    /** How far into that digit its mantissa starts. */
    static int shift(long bits) {
        return lowestBit(bits) - place(bits) * BITS;
    }

    static long mantissa(long bits) {
        return (bits & Long.MAX_VALUE) - ((long) lowestBit(bits) << FRACTION_BITS);
    }

    /** One of the digits that a double spans, without its sign. */
    static long digit(long bits, int index) {
        long mantissa = mantissa(bits);
        int shift = shift(bits);
        return (index == 0 ? mantissa << shift : mantissa >>> (BITS - shift) >>> ((index - 1) * BITS)) & MASK;
    }

    /** The position of a double's last bit in the fixed-point number. */
    private static int lowestBit(long bits) {
        return Math.max((int) (bits << 1 >>> (FRACTION_BITS + 1)) - 1, 0);
    }
}
