package io.sluice.value;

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
        int end = startOfExponent(bytes, start, to);
        if (end < to && (mark != '.' || !isShortExponent(bytes, end, to))) {
            return OTHER;
        }
        long word = Bytes.getLong(bytes, start) ^ ZEROS;
        int wholeDigits = Long.numberOfTrailingZeros(nonDigits(word)) >>> 3;
        int scale = end - start - wholeDigits - 1;
        long unscaled;
        if (scale >= Long.BYTES && wholeDigits < Long.BYTES) {
            unscaled = bytes[start + wholeDigits] == mark ? longFraction(bytes, start, end, word, wholeDigits) : -1;
        } else {
            int point = endOfDigits(bytes, start, end);
            wholeDigits = point - start;
            scale = Math.max(end - point - 1, 0);
            boolean plain = wholeDigits + scale <= LONG_DIGITS
                    && endsWhole(bytes, point, end, mark)
                    && (scale > 0 || end == to);
            long fraction = plain ? digits(bytes, point + 1, scale) : -1;
            unscaled = fraction < 0 ? -1 : digits(bytes, start, wholeDigits) * POWERS[scale] + fraction;
        }
        if ((unscaled | (wholeDigits - 1) | leadingZero(word ^ ZEROS, wholeDigits)) < 0) {
            return OTHER;
        }
        long bits = DecimalToDouble.bits(unscaled, (end < to ? exponent(bytes, end + 1, to) : 0) - scale, end == to);
        return bits == OTHER ? OTHER : bits | (long) minus << 63;
    }

    /**
     * The digits of a number whose mark is in its first word and not in its last, or -1. They are always read as three
     * words, since the lengths of full-precision doubles scatter around sixteen.
     */
    private static long longFraction(byte[] bytes, int start, int end, long firstWord, int wholeDigits) {
        int beforeLast = end - start - 1 - Long.BYTES;
        int middleLength = beforeLast - Long.BYTES;
        if (middleLength > Long.BYTES) {
            return -1;
        }
        int missing = middleLength & middleLength >> 31;
        middleLength -= missing;
        long afterMark = -1L << (wholeDigits * Byte.SIZE);
        long joined = (firstWord & ~afterMark) | ((Bytes.getLong(bytes, start + 1) ^ ZEROS) & afterMark);
        long first = joined << (-missing * Byte.SIZE);
        long middle = (Bytes.getLong(bytes, start + 1 + Long.BYTES) ^ ZEROS) << (-middleLength * Byte.SIZE)
                & -middleLength >> 31;
        long last = Bytes.getLong(bytes, end - Long.BYTES) ^ ZEROS;
        long leading = combine(first) * POWERS[middleLength] + combine(middle);
        return (nonDigits(first) | nonDigits(middle) | nonDigits(last)) != 0
                        || leading >= POWERS[LONG_DIGITS - Long.BYTES]
                ? -1
                : leading * WORD_POWER + combine(last);
    }

    /** Where a short exponent's letter is, or {@code to}. */
    private static int startOfExponent(byte[] bytes, int from, int to) {
        if (to - 4 >= from && (bytes[to - 4] | 0x20) == 'e') {
            return to - 4;
        }
        return to - 3 >= from && (bytes[to - 3] | 0x20) == 'e' ? to - 3 : to;
    }

    private static int exponent(byte[] bytes, int from, int to) {
        int tens = isDigit(bytes[to - 2]) ? bytes[to - 2] - '0' : 0;
        int value = 10 * tens + bytes[to - 1] - '0';
        return bytes[from] == '-' ? -value : value;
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
        // Always three words, so that no further branch depends on the length.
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
        return nonDigits(digits) != 0 ? -1 : combine(digits);
    }

    /** The number that eight digit values spell. */
    private static long combine(long digits) {
        long pairs = ((digits * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * (10_000L << 32 | 1)) >>> 32;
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
