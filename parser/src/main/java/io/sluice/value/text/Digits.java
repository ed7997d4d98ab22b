package io.sluice.value.text;

import io.sluice.column.Bytes;

/**
 * Finds and converts runs of ASCII digits. It works on words: eight bytes loaded as one {@code long}, with the first
 * byte lowest. A word XORed with {@link #ZEROS} holds "digit values", 0 to 9 in each byte that was a digit.
 */
public final class Digits {
    /** The result of a fast parser for text that it does not handle. A slower parser then tries the same text. */
    public static final long UNPARSED = Long.MIN_VALUE;

    /** Any number of this many digits fits an int. */
    public static final int INT_DIGITS = 9;
    /** Any number of this many digits fits a long. */
    public static final int LONG_DIGITS = 18;
    /** Any number of this many digits comes back from a double unchanged. */
    public static final int DOUBLE_DIGITS = 15;

    public static final long ZEROS = '0' * Bytes.ONES;

    public static final long WORD_POWER = 100_000_000;

    private static final long[] POWERS = new long[LONG_DIGITS + 1];

    static {
        POWERS[0] = 1;
        for (int i = 1; i < POWERS.length; i++) {
            POWERS[i] = 10 * POWERS[i - 1];
        }
    }

    private Digits() {}

    public static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    /** The value of up to {@link #LONG_DIGITS} digits, or a negative number if any byte is no digit. */
    public static long digits(byte[] bytes, int from, int length) {
        if (length <= Long.BYTES) {
            return word(bytes, from, length);
        }
        // Always three words, so that no further branch depends on the length.
        int firstLength = Math.max(0, length - 2 * Long.BYTES);
        long first = word(bytes, from, firstLength);
        long middle = word(bytes, from + firstLength, length - Long.BYTES - firstLength);
        long last = word(bytes, from + length - Long.BYTES, Long.BYTES);
        return (first | middle | last) < 0 ? -1 : (first * WORD_POWER + middle) * WORD_POWER + last;
    }

    /** Sets the high bit of each byte that is not a digit value, and clears all other bits. */
    public static long nonDigits(long digitValues) {
        return ((digitValues + 0x76 * Bytes.ONES) | digitValues) & Bytes.HIGH_BITS;
    }

    /** The place of the first byte that is no digit, or {@code to}. */
    public static int endOfDigits(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long others = nonDigits(Bytes.getLong(bytes, at) ^ ZEROS);
            if (others != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(others) >>> 3));
            }
        }
        return to;
    }

    public static boolean isDigit(byte value) {
        return value >= '0' && value <= '9';
    }

    /** Returns 1 if there is a minus at the position, else 0. A branch would often be mispredicted on mixed signs. */
    public static int minusAt(byte[] bytes, int at) {
        return isFirst(bytes[at], '-');
    }

    private static long word(byte[] bytes, int from, int length) {
        return wordValue((Bytes.getLong(bytes, from) ^ ZEROS) & -length >> 31, length);
    }

    /** The number that the first one to eight bytes hold as digit values, or -1. */
    public static long wordValue(long digitValues, int length) {
        // Shifting in zeros pads the number on its left.
        long digits = digitValues << (-length * Byte.SIZE);
        return nonDigits(digits) != 0 ? -1 : combine(digits);
    }

    /** The number that eight digit values spell. */
    private static long combine(long digits) {
        long pairs = ((digits * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * (10_000L << 32 | 1)) >>> 32;
    }

    /** 1 if a word's first byte is that one, else 0. */
    public static int isFirst(long word, char ascii) {
        return ((((int) word & 0xFF) ^ ascii) - 1) >>> 31;
    }

    /** Returns a negative number if the word starts with a zero that more digits follow, as in 007. */
    public static int leadingZero(long word, int length) {
        return -isFirst(word, '0') & (1 - length);
    }
}
