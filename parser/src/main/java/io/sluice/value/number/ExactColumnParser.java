package io.sluice.value.number;

import static io.sluice.value.text.Digits.LONG_DIGITS;
import static io.sluice.value.text.Digits.UNPARSED;
import static io.sluice.value.text.Digits.WORD_POWER;
import static io.sluice.value.text.Digits.ZEROS;
import static io.sluice.value.text.Digits.powerOfTen;
import static io.sluice.value.text.SwarLoops.BLOCK;
import static io.sluice.value.text.SwarLoops.COUNTS;

import io.sluice.column.Bytes;
import io.sluice.scan.Fields;
import io.sluice.value.text.Digits;
import io.sluice.value.text.SwarLoops;
import java.util.Arrays;

/**
 * Parses a column of plain integers or decimals, a block of values at a time, with {@link SwarLoops}. Each value is
 * copied into words backwards, last digit first, so that a digit's weight does not depend on the value's length.
 */
public final class ExactColumnParser {
    private static final int MOST_WORDS = 3;

    /** Masks over the bytes that belong to a value, indexed by word number and by the value's length. */
    private static final long[] MASKS = new long[MOST_WORDS * COUNTS];

    /** The results of {@link #least}, indexed by the bytes after the decimal mark and by the value's length. */
    private static final long[] LEAST = new long[COUNTS * COUNTS];

    static {
        Arrays.setAll(MASKS, at -> SwarLoops.firstBytes(at % COUNTS - at / COUNTS * Long.BYTES));
        Arrays.setAll(LEAST, at -> least(at / COUNTS, at % COUNTS));
    }

    private final Fields fields;
    private final byte mark;
    private final boolean mayHaveMarks;

    // Indexed by the digits after the mark: the least number that is too large, and the factor that gives a number the
    // column's scale.
    private final long[] limits;
    private final long[] factors;

    /** Each value's words. In the end the first holds the number that all its digits spell. */
    private final long[][] words = new long[MOST_WORDS][];

    /** For each value, a counter of the bytes after its mark; see {@link SwarLoops#NO_FLAGS}. */
    private final long[] flags;

    private final long[] masks;

    /** The digits before the mark and the scale must not exceed {@link Digits#LONG_DIGITS} together. */
    public ExactColumnParser(Fields fields, byte mark, int mostWholeDigits, int mostScale, int scale) {
        this.fields = fields;
        this.mark = mark;
        mayHaveMarks = mostScale > 0;
        Arrays.setAll(words, word -> SwarLoops.forBlockOf(fields, word));
        flags = SwarLoops.forBlockOf(fields, MOST_WORDS);
        masks = SwarLoops.forBlockOf(fields, MOST_WORDS + 1);
        limits = fields.workspace(MOST_WORDS + 2, COUNTS);
        factors = fields.workspace(MOST_WORDS + 3, COUNTS);
        Arrays.fill(limits, 0, COUNTS, 0);
        for (int fraction = 0; fraction <= mostScale && mostWholeDigits >= 0; fraction++) {
            limits[fraction] = powerOfTen(mostWholeDigits + fraction);
            factors[fraction] = powerOfTen(scale - fraction);
        }
    }

    /**
     * Returns the least number that a valid value of this layout can spell; a lower one has a leading zero. If the
     * layout has too many digits, or none on one side of the mark, no number reaches the result.
     */
    private static long least(int afterMark, int length) {
        int digits = afterMark < length ? length - 1 : length;
        int whole = afterMark < length ? digits - afterMark : digits;
        if (whole < 1 || afterMark == 0 || digits > LONG_DIGITS) {
            return Long.MAX_VALUE;
        }
        return whole == 1 ? 0 : powerOfTen(digits - 1);
    }

    /** Writes the unscaled values, and tells whether none came out as {@link Digits#UNPARSED}. */
    public boolean parse(long[] values) {
        boolean allUsual = true;
        for (int first = 0; first < fields.count(); first += BLOCK) {
            int count = Math.min(BLOCK, fields.count() - first);
            int used = Math.min(MOST_WORDS, 1 + (measure(first, count, values) - 1) / Long.BYTES);
            for (int word = 1; word < used; word++) {
                gather(first, count, values, word);
            }
            if (mayHaveMarks) {
                dropMarks(used, count);
            }
            combine(words[used - 1], count);
            for (int word = used - 2; word >= 0; word--) {
                combine(words[word], count);
                join(words[word + 1], words[word], count);
            }
            allUsual &= mayHaveMarks
                    ? finishDecimals(first, count, used * Long.BYTES, values)
                    : finishIntegers(first, count, values);
        }
        return allUsual;
    }

    /**
     * Loads each field's first word, and keeps its sign and unsigned length in {@code values} until the result replaces
     * them.
     *
     * @return the greatest of those lengths
     */
    private int measure(int first, int count, long[] values) {
        byte[] bytes = fields.bytes();
        long[] lastDigits = words[0];
        int longest = 0;
        for (int i = 0; i < count; i++) {
            int from = fields.start(first + i);
            int to = fields.end(first + i);
            int minus = Digits.minusAt(bytes, from);
            int length = Math.min(to - from - minus, COUNTS - 1) & (COUNTS - 1);
            values[first + i] = (long) minus << 63 | length;
            lastDigits[i] = backwards(bytes, to) & MASKS[length];
            longest = Math.max(longest, length);
        }
        return longest;
    }

    private void gather(int first, int count, long[] values, int word) {
        byte[] bytes = fields.bytes();
        long[] digits = words[word];
        for (int i = 0; i < count; i++) {
            long mask = MASKS[word * COUNTS + length(values[first + i])];
            digits[i] = backwards(bytes, fields.end(first + i) - word * Long.BYTES) & mask;
        }
    }

    /** The digit values of the eight bytes before a place, the last one lowest. */
    private static long backwards(byte[] bytes, int to) {
        int from = to - Long.BYTES;
        long word = from >= 0 ? Bytes.getLong(bytes, from) : Bytes.getLong(bytes, 0) << (-from * Byte.SIZE);
        return Long.reverseBytes(word) ^ ZEROS;
    }

    private void dropMarks(int used, int count) {
        Arrays.fill(flags, 0, count, SwarLoops.NO_FLAGS);
        for (int word = 0; word < used; word++) {
            SwarLoops.findMarks(words[word], (mark ^ '0') * Bytes.ONES, flags, masks, count);
            SwarLoops.dropMarks(words[word], word + 1 < used ? words[word + 1] : SwarLoops.zeroWords(), masks, count);
        }
    }

    /** Turns each word into the number that it spells, or a negative one if it holds more than digits. */
    private static void combine(long[] words, int count) {
        for (int i = 0; i < count; i++) {
            long digits = words[i];
            long pairs = SwarLoops.pairs(digits >>> Byte.SIZE, digits);
            words[i] = SwarLoops.fours(pairs >>> Short.SIZE, pairs) | -(Digits.nonDigits(digits) >>> 1);
        }
        for (int i = 0; i < count; i++) {
            long fours = words[i];
            words[i] = SwarLoops.eight(fours >>> Integer.SIZE, fours) | (fours & Long.MIN_VALUE);
        }
    }

    private static void join(long[] upperWords, long[] lowerWords, int count) {
        for (int i = 0; i < count; i++) {
            long upper = upperWords[i];
            long lower = lowerWords[i];
            lowerWords[i] = (upper * WORD_POWER + lower) | ((upper | lower) & Long.MIN_VALUE);
        }
    }

    private boolean finishIntegers(int first, int count, long[] values) {
        long[] numbers = words[0];
        boolean allUsual = true;
        for (int i = 0; i < count; i++) {
            allUsual &= finish(numbers[i], COUNTS - 1, 0, values, first + i);
        }
        return allUsual;
    }

    /**
     * Checks and scales the decimals of a block. For a value without a mark, the counter has counted all {@code bytes}
     * of its words.
     */
    private boolean finishDecimals(int first, int count, int bytes, long[] values) {
        long[] numbers = words[0];
        boolean allUsual = true;
        for (int i = 0; i < count; i++) {
            int afterMark = (Long.bitCount(flags[i]) - 1) & (COUNTS - 1);
            allUsual &= finish(numbers[i], afterMark, afterMark & ((afterMark - bytes) >> 31), values, first + i);
        }
        return allUsual;
    }

    private boolean finish(long number, int afterMark, int fraction, long[] values, int field) {
        long signAndLength = values[field];
        if (number < LEAST[afterMark * COUNTS + length(signAndLength)] || number >= limits[fraction]) {
            values[field] = UNPARSED;
            return false;
        }
        values[field] = number * factors[fraction] * (signAndLength >> 63 | 1);
        return true;
    }

    private static int length(long signAndLength) {
        return (int) signAndLength & (COUNTS - 1);
    }
}
