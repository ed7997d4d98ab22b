package io.sluice.value;

import static io.sluice.value.DecimalToDouble.HEAD_DIGITS;
import static io.sluice.value.DecimalToDouble.TAIL_DIGITS;
import static io.sluice.value.PlainNumbers.LONG_DIGITS;
import static io.sluice.value.PlainNumbers.OTHER;
import static io.sluice.value.PlainNumbers.WORD_POWER;
import static io.sluice.value.PlainNumbers.ZEROS;
import static io.sluice.value.PlainNumbers.combine;
import static io.sluice.value.PlainNumbers.digits;
import static io.sluice.value.PlainNumbers.endOfDigits;
import static io.sluice.value.PlainNumbers.endsWhole;
import static io.sluice.value.PlainNumbers.isDigit;
import static io.sluice.value.PlainNumbers.leadingZero;
import static io.sluice.value.PlainNumbers.minusAt;
import static io.sluice.value.PlainNumbers.nonDigits;
import static io.sluice.value.PlainNumbers.powerOfTen;

import io.sluice.column.Bytes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

/** Parses the usual spellings of doubles: those of {@link PlainNumbers}, and those with a short exponent. */
final class PlainDoubles {
    private static final int MOST_DIGITS = HEAD_DIGITS + TAIL_DIGITS;

    /** A power of two, so that masking an index spares its range check. */
    private static final int TABLE_SIZE = 32;

    // By the number of digits: which bytes of each word hold one, and the least head of too many significant ones.
    private static final long[] FIRST_WORD = wordMasks(0);
    private static final long[] SECOND_WORD = wordMasks(Long.BYTES);
    private static final long[] THIRD_WORD = wordMasks(2 * Long.BYTES);
    private static final long[] HEAD_LIMITS = new long[TABLE_SIZE];

    /** The powers of ten that a double holds exactly. */
    private static final double[] DOUBLE_POWERS = new double[23];

    static {
        Arrays.setAll(HEAD_LIMITS, count -> powerOfTen(Math.max(0, HEAD_DIGITS - Math.max(0, count - LONG_DIGITS))));
        Arrays.setAll(DOUBLE_POWERS, exponent -> Math.pow(10, exponent));
    }

    private PlainDoubles() {}

    /** The bits of a double that gives these very digits back, or of the nearest one if there is a short exponent. */
    static long parse(byte[] bytes, int from, int to, byte mark) {
        int minus = minusAt(bytes, from);
        int start = from + minus;
        int end = startOfExponent(bytes, start, to);
        long word = Bytes.getLong(bytes, start) ^ ZEROS;
        int wholeBits = Long.numberOfTrailingZeros(nonDigits(word)) & -Byte.SIZE;
        int wholeDigits = wholeBits >>> 3;
        int count = end - start - 1;
        if ((byte) (word >>> wholeBits) != (mark ^ '0') || wholeDigits >= count || count > MOST_DIGITS) {
            return end < to ? OTHER : signed(withNoEarlyMark(bytes, start, to, mark), minus);
        }
        // Always three words, since the lengths of full-precision doubles scatter around sixteen.
        long shifted = Bytes.getLong(bytes, start + 1) ^ ZEROS;
        int length = count & (TABLE_SIZE - 1);
        long first = (word ^ ((word ^ shifted) & -1L << wholeBits)) & FIRST_WORD[length];
        long second = (Bytes.getLong(bytes, start + 1 + Long.BYTES) ^ ZEROS) & SECOND_WORD[length];
        long third = (Bytes.getLong(bytes, Math.min(start + 1 + 2 * Long.BYTES, end)) ^ ZEROS) & THIRD_WORD[length];
        if ((nonDigits(first) | nonDigits(second) | nonDigits(third)) != 0
                || ((wholeDigits - 1) | leadingZero(word ^ ZEROS, wholeDigits)) < 0) {
            return OTHER;
        }
        long head = combine(first);
        int power = wholeDigits - HEAD_DIGITS;
        if (end < to) {
            if (mark != '.' || !isShortExponent(bytes, end, to)) {
                return OTHER;
            }
            power += exponent(bytes, end + 1, to);
            count = 0;
        } else if (head >= HEAD_LIMITS[length]) {
            return OTHER;
        }
        return signed(DecimalToDouble.bits(head, combine(second) * WORD_POWER + combine(third), power, count), minus);
    }

    /** An integer, or a number with eight digits or more before its mark. */
    private static long withNoEarlyMark(byte[] bytes, int start, int to, byte mark) {
        int point = endOfDigits(bytes, start, to);
        int wholeDigits = point - start;
        int scale = Math.max(to - point - 1, 0);
        int count = wholeDigits + scale;
        long fraction =
                count <= LONG_DIGITS && endsWhole(bytes, point, to, mark) ? digits(bytes, point + 1, scale) : -1;
        if ((fraction | (wholeDigits - 1) | leadingZero(bytes[start], wholeDigits)) < 0) {
            return OTHER;
        }
        long padded =
                (digits(bytes, start, wholeDigits) * powerOfTen(scale) + fraction) * powerOfTen(LONG_DIGITS - count);
        long headUnit = WORD_POWER * 100;
        long tail = padded % headUnit * powerOfTen(MOST_DIGITS - LONG_DIGITS);
        return DecimalToDouble.bits(padded / headUnit, tail, wholeDigits - HEAD_DIGITS, count);
    }

    /** {@link PlainNumbers#OTHER} has the sign bit already, and so stays. */
    private static long signed(long bits, int minus) {
        return bits | (long) minus << 63;
    }

    private static long[] wordMasks(int digitsBefore) {
        long[] masks = new long[TABLE_SIZE];
        Arrays.setAll(masks, count -> Bytes.firstBytes(Math.max(0, Math.min(Long.BYTES, count - digitsBefore))));
        return masks;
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
}
