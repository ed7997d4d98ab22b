package io.sluice.value.inference;

import static io.sluice.value.text.Digits.DOUBLE_DIGITS;
import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.DataType;
import io.sluice.value.format.BooleanFormat;
import io.sluice.value.number.PlainDoubles;
import io.sluice.value.temporal.IsoTimes;
import io.sluice.value.temporal.TemporalScanner;
import io.sluice.value.text.Digits;

/**
 * Computes a signature for values in the usual spellings, such as "negative, three digits, a point and two more".
 * Values with equal signatures are equal evidence for a type, so only the first of them needs a full scan.
 */
final class ValueSignatures {
    /** Stands for a value that has no signature, and always needs a full scan. */
    static final int NONE = 0;

    // A signature has one of these three.
    static final int NUMBER = 1 << 16;
    static final int TEMPORAL = 1 << 17;
    static final int BOOLEAN = 1 << 18;

    private static final int EXPONENT = 1 << 19;
    static final int QUOTED = 1 << 15;
    static final int MARKED = 1 << 14;
    private static final int COMMA = 1 << 13;
    private static final int NEGATIVE = 1 << 12;
    private static final int ZERO_FIRST = 1 << 11;
    private static final int ZERO_LAST = 1 << 10;
    /** The lowest bits count the digits before the mark, and the next as many those after it. */
    private static final int COUNT_BITS = 5;

    private ValueSignatures() {}

    static int of(byte[] bytes, int from, int to) {
        if (bytes[from] > '9') {
            return BooleanFormat.parsePlain(bytes, from, to) == UNPARSED ? NONE : BOOLEAN;
        }
        int start = from + Digits.minusAt(bytes, from);
        int mark = Digits.endOfDigits(bytes, start, to);
        int whole = mark - start;
        if (mark < to && bytes[mark] != '.' && bytes[mark] != ',') {
            return whole == 4 || whole == 2 ? temporal(bytes, from, to) : NONE;
        }
        int scale = Math.max(0, to - mark - 1);
        boolean zeroFirst = bytes[start] == '0';
        if (whole < 1 || (zeroFirst && whole > 1) || to - from >= 1 << COUNT_BITS) {
            return NONE;
        }
        int signature = NUMBER | (start > from ? NEGATIVE : 0) | (zeroFirst ? ZERO_FIRST : 0) | whole;
        if (mark < to) {
            signature |= MARKED | (bytes[mark] == ',' ? COMMA : 0) | (bytes[to - 1] == '0' ? ZERO_LAST : 0);
            int end = Digits.endOfDigits(bytes, mark + 1, to);
            if (end == mark + 1) {
                return NONE;
            } else if (end < to) {
                return PlainDoubles.exponent(bytes, end, to) != PlainDoubles.NO_EXPONENT
                        ? signature | EXPONENT | (end - mark - 1) << COUNT_BITS
                        : NONE;
            }
        }
        return whole + scale <= DOUBLE_DIGITS || PlainDoubles.parse(bytes, from, to) != UNPARSED
                ? signature | scale << COUNT_BITS
                : NONE;
    }

    private static int temporal(byte[] bytes, int from, int to) {
        if (IsoTimes.parse(DataType.Kind.DATE, bytes, from, to) != UNPARSED) {
            return TEMPORAL | TemporalScanner.DATE;
        } else if (IsoTimes.parse(DataType.Kind.TIMESTAMP, bytes, from, to) != UNPARSED) {
            return TEMPORAL | TemporalScanner.TIMESTAMP;
        } else if (IsoTimes.parse(DataType.Kind.TIMESTAMP_WITH_TIME_ZONE, bytes, from, to) != UNPARSED) {
            return TEMPORAL | TemporalScanner.INSTANT;
        }
        return IsoTimes.parse(DataType.Kind.TIME, bytes, from, to) == UNPARSED ? NONE : TEMPORAL | TemporalScanner.TIME;
    }
}
