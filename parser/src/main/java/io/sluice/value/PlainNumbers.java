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
        int minus = minusAt(bytes, from);
        int length = to - from - minus;
        if (length < 1 || length > mostDigits) {
            return OTHER;
        }
        long value = digits(bytes, from + minus, length);
        return (value | leadingZero(bytes, from + minus, length)) < 0 ? OTHER : (value ^ -minus) + minus;
    }

    /** The unscaled value. The digits before and after the mark must not exceed {@link #LONG_DIGITS} together. */
    static long fixedPoint(byte[] bytes, int from, int to, byte mark, int mostWholeDigits, int mostScale, int scale) {
        int minus = minusAt(bytes, from);
        int start = from + minus;
        int point = markOrEnd(bytes, start, to, mark);
        int wholeDigits = point - start;
        int fractionDigits = Math.max(to - point - 1, 0);
        if (wholeDigits < 1 || wholeDigits > mostWholeDigits || fractionDigits > mostScale || point == to - 1) {
            return OTHER;
        }
        long whole = digits(bytes, start, wholeDigits);
        long fraction = digits(bytes, point + 1, fractionDigits);
        long value = whole * POWERS[scale] + fraction * POWERS[scale - fractionDigits];
        return (whole | fraction | leadingZero(bytes, start, wholeDigits)) < 0 ? OTHER : (value ^ -minus) + minus;
    }

    /** The bits of a double that gives these very digits back. */
    static long floatingPoint(byte[] bytes, int from, int to, byte mark) {
        int minus = minusAt(bytes, from);
        int start = from + minus;
        int point = markOrEnd(bytes, start, to, mark);
        int wholeDigits = point - start;
        int scale = Math.max(to - point - 1, 0);
        if (wholeDigits < 1 || (bytes[start] == '0' ? 0 : wholeDigits) + scale > LONG_DIGITS || point == to - 1) {
            return OTHER;
        }
        if (leadingZero(bytes, start, wholeDigits) < 0) {
            return OTHER;
        }
        long whole = digits(bytes, start, wholeDigits);
        long fraction = digits(bytes, point + 1, scale);
        if ((whole | fraction) < 0) {
            return OTHER;
        }
        long unscaled = whole * POWERS[scale] + fraction;
        // Below 2^53 both operands are exact, so the one rounding is the right one.
        double value = unscaled / DOUBLE_POWERS[scale];
        if (unscaled >= 1L << 53) {
            if (mark != '.') {
                return OTHER;
            }
            value = JavaDoubleParser.parseDouble(bytes, start, to - start);
        }
        return unscaled < POWERS[DOUBLE_DIGITS] || roundsTo(value, unscaled, scale)
                ? Double.doubleToRawLongBits(value) | (long) minus << 63
                : OTHER;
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
        long first = digits(bytes, from, length - Long.BYTES);
        long last = word(bytes, from + length - Long.BYTES, Long.BYTES);
        return (first | last) < 0 ? -1 : first * POWERS[Long.BYTES] + last;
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

    private static long word(byte[] bytes, int from, int length) {
        // Shifting in zeros pads the number on its left. Twice, because one shift by 64 would be a shift by 0.
        int shift = (Long.BYTES - length) * 4;
        long digits = (Bytes.getLong(bytes, from) ^ ZEROS) << shift << shift;
        long pairs = ((digits * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
        return nonDigits(digits) != 0 ? -1 : (fours * (10_000L << 32 | 1)) >>> 32;
    }

    private static int markOrEnd(byte[] bytes, int from, int to, byte mark) {
        if (to - from <= Long.BYTES) {
            long marks = Bytes.zeroBytes(Bytes.getLong(bytes, from) ^ mark * Bytes.ONES);
            return Math.min(to, from + (Long.numberOfTrailingZeros(marks) >>> 3));
        }
        int found = Bytes.indexOf(bytes, from, to, mark);
        return found < 0 ? to : found;
    }

    /** 1 or 0 with no branch, since signs are scattered. */
    static int minusAt(byte[] bytes, int at) {
        return (((bytes[at] & 0xFF) ^ '-') - 1) >>> 31;
    }

    /** Negative if several digits start with a zero. */
    private static int leadingZero(byte[] bytes, int from, int length) {
        return (((bytes[from] & 0xFF) ^ '0') - 1) & (1 - length);
    }
}
