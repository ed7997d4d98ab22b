package io.sluice.value;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import io.sluice.column.Bytes;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Parses the usual spellings of numbers eight bytes at a time: an optional minus, digits with no leading zero, an
 * optional fraction. All else is left to {@link NumberScanner}.
 */
final class PlainNumbers {
    /** What a parser returns for a spelling that is not its own. */
    static final long OTHER = Long.MIN_VALUE;

    /** Any number of this many digits fits a long. */
    static final int LONG_DIGITS = 18;
    /** Any number of this many digits comes back from a double unchanged. */
    static final int DOUBLE_DIGITS = 15;

    static final long ZEROS = '0' * Bytes.ONES;

    private static final long WORD_POWER = 100_000_000;
    private static final int LONGEST_DOUBLE = 32;
    /** Far more than the error of a correction. */
    private static final double MARGIN = 0x1p-40;

    private static final long[] POWERS = new long[LONG_DIGITS + 1];
    /** The powers of ten that a double holds exactly. */
    private static final double[] DOUBLE_POWERS = new double[23];

    static {
        POWERS[0] = 1;
        DOUBLE_POWERS[0] = 1;
        for (int i = 1; i < POWERS.length; i++) {
            POWERS[i] = 10 * POWERS[i - 1];
        }
        for (int i = 1; i < DOUBLE_POWERS.length; i++) {
            DOUBLE_POWERS[i] = 10 * DOUBLE_POWERS[i - 1];
        }
    }

    private PlainNumbers() {}

    static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    static long integer(byte[] bytes, int from, int to, int mostDigits) {
        long word = Bytes.getLong(bytes, from);
        int minus = isFirst(word, '-');
        int length = to - from - minus;
        if (length < 1 || length > mostDigits) {
            return OTHER;
        }
        word >>>= minus * Byte.SIZE;
        long value = to - from <= Long.BYTES ? valueOf(word ^ ZEROS, length) : digits(bytes, from + minus, length);
        return (value | leadingZero(word, length)) < 0 ? OTHER : (value ^ -minus) + minus;
    }

    /** The unscaled value. The digits before and after the mark must not exceed {@link #LONG_DIGITS} together. */
    static long fixedPoint(byte[] bytes, int from, int to, byte mark, int mostWholeDigits, int mostScale, int scale) {
        if (to - from > Long.BYTES) {
            return longFixedPoint(bytes, from, to, mark, mostWholeDigits, mostScale, scale);
        }
        long word = Bytes.getLong(bytes, from);
        int minus = isFirst(word, '-');
        int length = to - from - minus;
        word >>>= minus * Byte.SIZE;
        // Of the bytes that are flagged as zero only the lowest is sure to be, and only that one is used.
        long flipped = word ^ mark * Bytes.ONES;
        long marks = (flipped - Bytes.ONES) & ~flipped & Bytes.HIGH_BITS;
        int wholeDigits = Math.min(length, Long.numberOfTrailingZeros(marks) >>> 3);
        int hasMark = (wholeDigits - length) >>> 31;
        int fractionDigits = length - wholeDigits - hasMark;
        if (((wholeDigits - 1)
                        | (mostWholeDigits - wholeDigits)
                        | (mostScale - fractionDigits)
                        | (fractionDigits - hasMark))
                < 0) {
            return OTHER;
        }
        long wholeBytes = ((marks & -marks) >>> 7) - 1;
        long joined = (word & wholeBytes) | (word >>> Byte.SIZE & ~wholeBytes);
        long value = valueOf(joined ^ ZEROS, length - hasMark);
        return (value | leadingZero(word, wholeDigits)) < 0
                ? OTHER
                : (value * POWERS[scale - fractionDigits] ^ -minus) + minus;
    }

    private static long longFixedPoint(
            byte[] bytes, int from, int to, byte mark, int mostWholeDigits, int mostScale, int scale) {
        int minus = minusAt(bytes, from);
        int start = from + minus;
        int point = endOfDigits(bytes, start, to);
        int wholeDigits = point - start;
        int fractionDigits = Math.max(to - point - 1, 0);
        if (wholeDigits < 1
                || wholeDigits > mostWholeDigits
                || fractionDigits > mostScale
                || !endsWhole(bytes, point, to, mark)) {
            return OTHER;
        }
        long fraction = digits(bytes, point + 1, fractionDigits);
        long value = digits(bytes, start, wholeDigits) * POWERS[scale] + fraction * POWERS[scale - fractionDigits];
        return (fraction | leadingZero(bytes[start], wholeDigits)) < 0 ? OTHER : (value ^ -minus) + minus;
    }

    /** The bits of a double that gives these very digits back, or of the nearest one if there is a short exponent. */
    static long floatingPoint(byte[] bytes, int from, int to, byte mark) {
        int minus = minusAt(bytes, from);
        int start = from + minus;
        int point = endOfDigits(bytes, start, to);
        int wholeDigits = point - start;
        int scale = Math.max(to - point - 1, 0);
        if (wholeDigits < 1 || leadingZero(bytes[start], wholeDigits) < 0 || !endsWhole(bytes, point, to, mark)) {
            return OTHER;
        }
        int length = wholeDigits - isFirst(bytes[start], '0') + scale;
        long fraction = length > LONG_DIGITS ? -1 : digits(bytes, point + 1, scale);
        if (fraction < 0) {
            return mark == '.'
                            && point < to
                            && isShortExponent(bytes, endOfDigits(bytes, point + 1, to), to)
                            && to - from < LONGEST_DOUBLE
                    ? Double.doubleToRawLongBits(JavaDoubleParser.parseDouble(bytes, from, to - from))
                    : OTHER;
        }
        long unscaled = digits(bytes, start, wholeDigits) * POWERS[scale] + fraction;
        // With few digits both operands are exact, so the one rounding is the right one.
        double value =
                length <= DOUBLE_DIGITS ? unscaled / DOUBLE_POWERS[scale] : divide(unscaled, DOUBLE_POWERS[scale]);
        return length <= DOUBLE_DIGITS || roundsTo(value, unscaled, scale)
                ? Double.doubleToRawLongBits(value) | (long) minus << 63
                : OTHER;
    }

    /** Whether the bytes are an exponent of up to two digits, which takes no number out of a double's range. */
    static boolean isShortExponent(byte[] bytes, int from, int to) {
        int first = from + (bytes[from + 1] == '-' || bytes[from + 1] == '+' ? 2 : 1);
        return (bytes[from] | 0x20) == 'e'
                && first < to
                && to - first <= 2
                && isDigit(bytes[first])
                && isDigit(bytes[to - 1]);
    }

    /** The nearest double to the quotient, corrected by its remainder; NaN if that lies too near the middle of two. */
    private static double divide(long dividend, double divisor) {
        double rounded = (double) dividend;
        double quotient = rounded / divisor;
        double correction = (Math.fma(-quotient, divisor, rounded) + (double) (dividend - (long) rounded)) / divisor;
        double value = quotient + correction * (1 + MARGIN);
        return value == quotient + correction * (1 - MARGIN) ? value : Double.NaN;
    }

    /** Whether a positive double, printed to that scale, has these digits. */
    static boolean roundsTo(double value, long unscaled, int scale) {
        if (scale < 0 || scale >= DOUBLE_POWERS.length) {
            return new BigDecimal(value)
                            .setScale(scale, RoundingMode.HALF_EVEN)
                            .compareTo(BigDecimal.valueOf(unscaled, scale))
                    == 0;
        }
        double product = value * DOUBLE_POWERS[scale];
        double roundingError = Math.fma(value, DOUBLE_POWERS[scale], -product);
        long whole = (long) product;
        return Math.abs((double) (whole - unscaled) + (product - (double) whole) + roundingError) <= 0.5;
    }

    /** The value of up to {@link #LONG_DIGITS} digits, or a negative number if any byte is no digit. */
    static long digits(byte[] bytes, int from, int length) {
        if (length <= Long.BYTES) {
            return word(bytes, from, length);
        }
        // Always three words, since the lengths of long fractions scatter around sixteen.
        int firstLength = Math.max(0, length - 2 * Long.BYTES);
        long first = word(bytes, from, firstLength);
        long middle = word(bytes, from + firstLength, length - Long.BYTES - firstLength);
        long last = word(bytes, from + length - Long.BYTES, Long.BYTES);
        return (first | middle | last) < 0 ? -1 : (first * WORD_POWER + middle) * WORD_POWER + last;
    }

    /** The high bit of each byte that is above 9. */
    static long nonDigits(long digitValues) {
        return ((digitValues + 0x76 * Bytes.ONES) | digitValues) & Bytes.HIGH_BITS;
    }

    /** The place of the first byte that is no digit, or {@code to}. */
    static int endOfDigits(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long others = nonDigits(Bytes.getLong(bytes, at) ^ ZEROS);
            if (others != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(others) >>> 3));
            }
        }
        return to;
    }

    static boolean isDigit(byte value) {
        return value >= '0' && value <= '9';
    }

    /** 1 or 0 with no branch, since signs are scattered. */
    static int minusAt(byte[] bytes, int at) {
        return isFirst(bytes[at], '-');
    }

    private static long word(byte[] bytes, int from, int length) {
        return valueOf((Bytes.getLong(bytes, from) ^ ZEROS) & -length >> 31, length);
    }

    /** The number that the first one to eight bytes hold as digit values, or -1. */
    private static long valueOf(long digitValues, int length) {
        // Shifting in zeros pads the number on its left.
        long digits = digitValues << (-length * Byte.SIZE);
        long pairs = ((digits * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
        return nonDigits(digits) != 0 ? -1 : (fours * (10_000L << 32 | 1)) >>> 32;
    }

    /** Whether the digits before a place are all there is, or the mark and something more follow. */
    private static boolean endsWhole(byte[] bytes, int place, int to, byte mark) {
        return place == to || (bytes[place] == mark && place + 1 < to);
    }

    private static int isFirst(long word, char ascii) {
        return ((((int) word & 0xFF) ^ ascii) - 1) >>> 31;
    }

    /** Negative if several digits start with a zero. */
    private static int leadingZero(long word, int length) {
        return -isFirst(word, '0') & (1 - length);
    }
}
