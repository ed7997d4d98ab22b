package io.sluice.value.number;

import static io.sluice.value.text.Digits.DOUBLE_DIGITS;
import static io.sluice.value.text.Digits.LONG_DIGITS;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.value.text.Digits;
import io.sluice.value.text.TextCursor;
import java.util.Arrays;

/**
 * Parses a number in any supported spelling, and holds its parts until the next scan. This class defines what counts as
 * a number; the fast parsers handle a subset.
 */
public final class NumberScanner {
    // The traits: bit flags that say how a number was written.
    public static final int NEGATIVE = 1;
    public static final int PLUS = 1 << 1;
    /** Looks like an identifier: it has a leading zero, or a plus and as many digits as a phone number. */
    public static final int CODE = 1 << 2;

    public static final int FRACTION = 1 << 3;
    public static final int EXPONENT = 1 << 4;
    /** NaN or an infinity. */
    public static final int SPECIAL = 1 << 5;
    /** Grouped by the point or comma that is not the decimal mark. */
    public static final int MARK_GROUPS = 1 << 6;
    /** Grouped by spaces or apostrophes. */
    public static final int SPACE_GROUPS = 1 << 7;
    /** Negative as {@code (12.50)}, {@code 12.50-} or {@code - 12.50}. */
    public static final int ACCOUNTING = 1 << 8;
    /** Too large for a long. */
    public static final int WIDE = 1 << 9;
    /** A long fraction of up to 17 digits, the last of which a double would change. */
    public static final int INEXACT = 1 << 10;
    /** Has more digits or a larger exponent than a double can hold. */
    public static final int LOSSY = 1 << 11;
    /** Has an exponent with a sign or a small e, so that it cannot be a product code such as {@code 12E4}. */
    public static final int SCIENTIFIC = 1 << 12;

    public static final int NO_UNIT = Currencies.NONE;

    private static final int PHONE_DIGITS = 7;
    private static final int MONEY_DECIMALS = 4;
    private static final int MOST_DIGITS = 1100;
    private static final int EXPONENT_DIGITS = 6;
    private static final int MINUS_SIGN = 0x2212;
    private static final byte[] NAN = TextCursor.word("nan");
    private static final byte[][] INFINITY = {TextCursor.word("inf"), TextCursor.word("infinity")};
    private static final byte[] LARGEST_LONG = TextCursor.word(Long.toString(Long.MAX_VALUE));
    private static final byte[] LEAST_LONG = TextCursor.word(Long.toUnsignedString(Long.MIN_VALUE));

    public int traits;
    /** The currency or percent sign. */
    public int unit;
    /** The digits before and after the mark, as spelled. */
    public int wholeDigits;

    public int scale;

    private final TextCursor text = new TextCursor();
    /** The value is {@code 0.digits * 10^magnitude}, with no zero first or last among the digits. */
    private byte[] digits = new byte[64];

    private int length;
    private int magnitude;
    private double special;

    /** Whether the bytes spell a number with that decimal mark. */
    public boolean scan(byte[] bytes, int from, int to, char mark) {
        traits = 0;
        unit = NO_UNIT;
        wholeDigits = 0;
        scale = 0;
        length = 0;
        text.over(bytes, from, to);
        if (text.end - text.at > MOST_DIGITS) {
            return false;
        }
        takeSigns();
        if (text.isEmpty() && traits == NEGATIVE && unit != NO_UNIT) {
            // Excel's accounting format shows zero as a dash.
            traits = 0;
            return unit != '%';
        }
        if (text.first() > '9') {
            special = text.is(NAN) ? Double.NaN : Double.POSITIVE_INFINITY;
            traits |= SPECIAL;
            return text.is(NAN) || text.isAny(INFINITY);
        }
        if (!takeWhole(mark) || !takeFraction(mark) || !takeExponent() || !text.isEmpty()) {
            return false;
        }
        while (length > 0 && digits[length - 1] == '0') {
            length--;
        }
        if (has(PLUS) && wholeDigits >= PHONE_DIGITS && !has(FRACTION | MARK_GROUPS) && unit == NO_UNIT) {
            traits |= CODE;
        }
        traits |= (isWide() ? WIDE : 0) | lossAsDouble();
        return true;
    }

    public boolean has(int anyOf) {
        return (traits & anyOf) != 0;
    }

    /** The digits before the mark, less leading zeros. */
    public int magnitude() {
        return length == 0 ? 0 : Math.max(magnitude, 0);
    }

    /** Sets a row of any numeric type, or returns false if the value is out of its range or would need rounding. */
    public boolean store(LongVector target, int row, boolean round) {
        if (target.type().isExact()) {
            return !has(SPECIAL) && storeExact(target, row, round);
        }
        double value = has(SPECIAL) ? special : unsignedDouble();
        target.setDouble(row, has(NEGATIVE) && !Double.isNaN(value) ? -value : value);
        return has(SPECIAL) || Double.isFinite(value);
    }

    /** Consumes what stands around the digits: {@code -$5}, {@code $-5}, {@code ($5)}, {@code $(5)}, {@code 5 €-}. */
    private void takeSigns() {
        takeUnit();
        int first = text.first();
        if (first == '-' || first == MINUS_SIGN || first == '+') {
            traits = first == '+' ? PLUS : NEGATIVE;
            text.dropFirst();
            // Accounting formats set the minus off to the left edge of the cell.
            traits |= (first != '+' && text.skipSpaces()) ? ACCOUNTING : 0;
        } else if (first == '(' ? text.last() == ')' : text.last() == '-') {
            traits = NEGATIVE | ACCOUNTING;
            text.dropLast();
            text.skip('(');
        } else {
            return;
        }
        takeUnit();
    }

    private void takeUnit() {
        unit = unit == NO_UNIT ? Currencies.take(text) : unit;
    }

    private boolean takeWhole(char mark) {
        boolean zeroFirst = text.first() == '0';
        wholeDigits = takeDigits();
        int grouping = text.first();
        boolean byMark = grouping == (mark == '.' ? ',' : '.');
        if (byMark || TextCursor.isSpace(grouping) || grouping == '\'' || grouping == '’') {
            if (zeroFirst || wholeDigits < 1 || wholeDigits > 3) {
                return false;
            }
            traits |= byMark ? MARK_GROUPS : SPACE_GROUPS;
            if (!takeGroups(grouping)) {
                return false;
            }
        }
        traits |= zeroFirst && wholeDigits > 1 ? CODE : 0;
        magnitude = length;
        return true;
    }

    /**
     * Consumes groups of three digits, or India's {@code 12,34,567.00}. The Indian form needs a fraction or a currency,
     * because it would otherwise look like a list.
     */
    private boolean takeGroups(int grouping) {
        int lead = wholeDigits;
        int pairs = 0;
        int triples = 0;
        while (text.first() == grouping) {
            text.dropFirst();
            int count = takeDigits();
            if (count == 3) {
                triples++;
            } else if (count == 2 && triples == 0) {
                pairs++;
            } else {
                return false;
            }
            wholeDigits += count;
        }
        return pairs == 0 || (triples == 1 && lead < 3 && grouping == ',' && (text.first() == '.' || unit != NO_UNIT));
    }

    private boolean takeFraction(char mark) {
        if (text.skip(mark)) {
            int before = length;
            scale = takeDigits();
            traits |= FRACTION;
            magnitude -= scale - (length - before);
        }
        // "5," and ",5" are pieces of lists far more often than numbers.
        return (mark == ',' && has(FRACTION)) ? wholeDigits > 0 && scale > 0 : wholeDigits + scale > 0;
    }

    private boolean takeExponent() {
        boolean small = text.skip('e');
        if (!small && !text.skip('E')) {
            return true;
        }
        traits |= small || text.digitCount() == 0 ? SCIENTIFIC : 0;
        boolean negative = !text.skip('+') && text.skip('-');
        int exponent = text.number(1, EXPONENT_DIGITS - 1);
        magnitude += negative ? -exponent : exponent;
        traits |= EXPONENT;
        return exponent >= 0;
    }

    private int takeDigits() {
        int count = text.digitCount();
        if (length + count + EXPONENT_DIGITS + Bytes.PADDING > digits.length) {
            digits = Arrays.copyOf(digits, MOST_DIGITS + EXPONENT_DIGITS + Bytes.PADDING);
        }
        for (int i = 0; i < count; i++) {
            byte digit = text.bytes[text.at++];
            digits[length] = digit;
            length += length > 0 || digit != '0' ? 1 : 0;
        }
        return count;
    }

    private boolean isWide() {
        byte[] limit = has(NEGATIVE) ? LEAST_LONG : LARGEST_LONG;
        return magnitude() > limit.length
                || (magnitude() == limit.length && Arrays.compare(digits, 0, length, limit, 0, limit.length) > 0);
    }

    private int lossAsDouble() {
        if (length > 0 && Math.abs(magnitude) > 300) {
            double value = unsignedDouble();
            if (value == 0 || Double.isInfinite(value)) {
                return LOSSY;
            }
        }
        // A value with an exponent was measured or computed, so its last digits need not be kept exactly.
        if (length <= DOUBLE_DIGITS || has(EXPONENT)) {
            return 0;
        }
        if (length > LONG_DIGITS) {
            return LOSSY;
        }
        if (DecimalToDouble.roundsTo(unsignedDouble(), Digits.digits(digits, 0, length), length - magnitude)) {
            return 0;
        }
        // Some programs print a double with a slightly wrong last digit, which is safe to lose. The last digit of a
        // short fraction may be money, and is not.
        return (length < LONG_DIGITS && length - magnitude > MONEY_DECIMALS) ? INEXACT : LOSSY;
    }

    private double unsignedDouble() {
        if (length == 0) {
            return 0;
        }
        int exponent = magnitude - length;
        digits[length] = 'e';
        digits[length + 1] = (byte) (exponent < 0 ? '-' : '+');
        int end = length + 2 + EXPONENT_DIGITS;
        for (int at = end - 1, left = Math.abs(exponent); at >= length + 2; at--, left /= 10) {
            digits[at] = (byte) ('0' + left % 10);
        }
        return JavaDoubleParser.parseDouble(digits, 0, end);
    }

    private boolean storeExact(LongVector target, int row, boolean round) {
        DataType type = target.type();
        boolean decimal = type.kind() == DataType.Kind.DECIMAL;
        int kept = length == 0 ? 0 : magnitude + type.scale();
        int most = decimal ? type.precision() : DataType.MAX_PRECISION;
        if (kept > most || (kept < length && !round)) {
            return false;
        }
        long high = 0;
        long low = 0;
        boolean allNines = true;
        for (int i = 0; i < kept; i++) {
            int digit = i < length ? digits[i] - '0' : 0;
            long tenfold = low * 10;
            high = high * 10 + Math.unsignedMultiplyHigh(low, 10);
            low = tenfold + digit;
            high += Long.compareUnsigned(low, tenfold) < 0 ? 1 : 0;
            allNines &= digit == 9;
        }
        if (kept >= 0 && kept < length && digits[kept] >= '5') {
            if (allNines && kept == most) {
                return false;
            }
            high += ++low == 0 ? 1 : 0;
        }
        if (has(NEGATIVE)) {
            high = low == 0 ? -high : ~high;
            low = -low;
        }
        long carry = high - (low >> 63);
        if (!decimal && (carry != 0 || (type.kind() == DataType.Kind.INTEGER && low != (int) low))) {
            return false;
        }
        target.setWide(row, low, carry);
        return true;
    }
}
