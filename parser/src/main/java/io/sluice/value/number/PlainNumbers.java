package io.sluice.value.number;

import static io.sluice.value.text.Digits.UNPARSED;
import static io.sluice.value.text.Digits.ZEROS;
import static io.sluice.value.text.Digits.digits;
import static io.sluice.value.text.Digits.endOfDigits;
import static io.sluice.value.text.Digits.isFirst;
import static io.sluice.value.text.Digits.leadingZero;
import static io.sluice.value.text.Digits.minusAt;
import static io.sluice.value.text.Digits.powerOfTen;
import static io.sluice.value.text.Digits.wordValue;

import io.sluice.column.Bytes;
import io.sluice.value.text.Digits;

/**
 * Parses one number in its usual spelling, eight bytes at a time: an optional minus, digits with no leading zero, an
 * optional fraction. {@link ExactColumnParser} is quicker for many, and all else is left to {@link NumberScanner}.
 */
public final class PlainNumbers {
    private PlainNumbers() {}

    public static long integer(byte[] bytes, int from, int to, int mostDigits) {
        long word = Bytes.getLong(bytes, from);
        int minus = isFirst(word, '-');
        int length = to - from - minus;
        if (length < 1 || length > mostDigits) {
            return UNPARSED;
        }
        word >>>= minus * Byte.SIZE;
        long value = to - from <= Long.BYTES ? wordValue(word ^ ZEROS, length) : digits(bytes, from + minus, length);
        return (value | leadingZero(word, length)) < 0 ? UNPARSED : (value ^ -minus) + minus;
    }

    /**
     * Returns a decimal's unscaled value, such as 1250 for 12.5 at scale 2. {@code mostWholeDigits + scale} must not
     * exceed {@link Digits#LONG_DIGITS}.
     */
    public static long fixedPoint(byte[] bytes, int from, int to, int mostWholeDigits, int scale) {
        int minus = minusAt(bytes, from);
        int start = from + minus;
        int point = endOfDigits(bytes, start, to);
        int wholeDigits = point - start;
        int fractionDigits = Math.max(to - point - 1, 0);
        if (wholeDigits < 1
                || wholeDigits > mostWholeDigits
                || fractionDigits > scale
                || (point < to && (bytes[point] != '.' || fractionDigits == 0))) {
            return UNPARSED;
        }
        long fraction = digits(bytes, point + 1, fractionDigits);
        long value =
                digits(bytes, start, wholeDigits) * powerOfTen(scale) + fraction * powerOfTen(scale - fractionDigits);
        return (fraction | leadingZero(bytes[start], wholeDigits)) < 0 ? UNPARSED : (value ^ -minus) + minus;
    }
}
