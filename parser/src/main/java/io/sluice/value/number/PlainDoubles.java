package io.sluice.value.number;

import static io.sluice.value.number.DecimalToDouble.HEAD_DIGITS;
import static io.sluice.value.number.DecimalToDouble.TAIL_DIGITS;
import static io.sluice.value.text.Digits.LONG_DIGITS;
import static io.sluice.value.text.Digits.UNPARSED;
import static io.sluice.value.text.Digits.digits;
import static io.sluice.value.text.Digits.endOfDigits;
import static io.sluice.value.text.Digits.isDigit;
import static io.sluice.value.text.Digits.leadingZero;
import static io.sluice.value.text.Digits.minusAt;
import static io.sluice.value.text.Digits.powerOfTen;

/**
 * Parses the usual spellings of doubles, one at a time: those of {@link PlainNumbers}, and fractions with a short
 * exponent. {@link DoubleColumnParser} is quicker for many.
 */
public final class PlainDoubles {
    /** The result of {@link #exponent} for text that is not a short exponent. */
    public static final int NO_EXPONENT = Integer.MIN_VALUE;

    private static final long HEAD_UNIT = 10_000_000_000L;

    private PlainDoubles() {}

    /**
     * Returns the bits of the nearest double, or UNPARSED. A value without an exponent is accepted only if printing the
     * double gives its digits back.
     */
    public static long parse(byte[] bytes, int from, int to) {
        int minus = minusAt(bytes, from);
        int start = from + minus;
        int point = endOfDigits(bytes, start, to);
        int scale = point < to && bytes[point] == '.' ? endOfDigits(bytes, point + 1, to) - point - 1 : 0;
        int end = scale == 0 ? point : point + 1 + scale;
        int exponent = end == to ? 0 : scale > 0 ? exponent(bytes, end, to) : NO_EXPONENT;
        // The zero of 0.5 does not count towards the digits that must fit a long.
        int whole = bytes[start] == '0' ? 0 : point - start;
        int count = whole + scale;
        if (point == start
                || leadingZero(bytes[start], point - start) < 0
                || count > LONG_DIGITS
                || exponent == NO_EXPONENT) {
            return UNPARSED;
        }
        long unscaled = digits(bytes, start, whole) * powerOfTen(scale) + digits(bytes, point + 1, scale);
        long padded = unscaled * powerOfTen(LONG_DIGITS - count);
        long head = padded / HEAD_UNIT;
        long tail = padded % HEAD_UNIT * powerOfTen(HEAD_DIGITS + TAIL_DIGITS - LONG_DIGITS);
        // UNPARSED already has its sign bit set, so adding the sign leaves it unchanged.
        return DecimalToDouble.bits((double) head, (double) tail, whole + exponent, end == to ? count : 0)
                | (long) minus << 63;
    }

    /** Parses an exponent such as {@code e-07}. It may have two digits at most, so that it cannot overflow a double. */
    public static int exponent(byte[] bytes, int from, int to) {
        byte sign = bytes[from + 1];
        int first = from + (sign == '-' || sign == '+' ? 2 : 1);
        int last = to - 1;
        byte tens = first == last ? (byte) '0' : bytes[first];
        if ((bytes[from] | 0x20) != 'e' || (last - first) >>> 1 != 0 || !isDigit(tens) || !isDigit(bytes[last])) {
            return NO_EXPONENT;
        }
        int value = 10 * (tens - '0') + bytes[last] - '0';
        return sign == '-' ? -value : value;
    }
}
