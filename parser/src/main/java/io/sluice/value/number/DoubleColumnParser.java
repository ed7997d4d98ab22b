package io.sluice.value.number;

import static io.sluice.column.Bytes.HIGH_BITS;
import static io.sluice.column.Bytes.ONES;
import static io.sluice.value.number.DecimalToDouble.HEAD_DIGITS;
import static io.sluice.value.number.PlainDoubles.NO_EXPONENT;
import static io.sluice.value.text.Digits.LONG_DIGITS;
import static io.sluice.value.text.Digits.UNPARSED;
import static io.sluice.value.text.Digits.WORD_POWER;
import static io.sluice.value.text.Digits.ZEROS;
import static io.sluice.value.text.Digits.nonDigits;
import static io.sluice.value.text.Digits.powerOfTen;
import static io.sluice.value.text.SwarLoops.BLOCK;
import static io.sluice.value.text.SwarLoops.COUNTS;

import io.sluice.column.Bytes;
import io.sluice.scan.Fields;
import io.sluice.value.text.Digits;
import io.sluice.value.text.SwarLoops;
import java.util.Arrays;

/**
 * Parses a column of doubles, a block of values at a time, with {@link SwarLoops}. Each value is copied into three
 * words of eight bytes, whatever its length. The words may include bytes of later fields, but those are cleared along
 * with everything else that follows the digits.
 */
public final class DoubleColumnParser {
    /**
     * Converts integers to doubles slightly faster than a cast does. Setting the lowest bits of this double adds an
     * integer to it, and subtracting it again leaves that integer as a double.
     */
    private static final double BIAS = 0x1p52;

    /**
     * The least valid head (the first eight digits), indexed by the number of digits before the decimal mark. It
     * rejects values that have no such digit or a leading zero.
     */
    private static final double[] LEAST_HEADS = new double[COUNTS];
    /** The least head at which a value has too many significant digits, indexed by its number of digits. */
    private static final double[] HEAD_LIMITS = new double[COUNTS];

    static {
        Arrays.fill(LEAST_HEADS, (double) powerOfTen(HEAD_DIGITS - 1));
        LEAST_HEADS[0] = Double.POSITIVE_INFINITY;
        LEAST_HEADS[1] = 0;
        Arrays.setAll(HEAD_LIMITS, count -> Math.pow(10, HEAD_DIGITS - Math.max(0, count - LONG_DIGITS)));
    }

    private final Fields fields;
    private final byte mark;

    // The three words of each value. They start as raw bytes, and end as the numbers that their digits spell.
    private final long[] heads;
    private final long[] middles;
    private final long[] lasts;

    // For each value, a counter of the bytes before its mark and one of its digits; see SwarLoops.NO_FLAGS.
    private final long[] wholeFlags;
    private final long[] digitFlags;

    private final long[] masks;

    public DoubleColumnParser(Fields fields, byte mark) {
        this.fields = fields;
        this.mark = mark;
        heads = SwarLoops.forBlockOf(fields, 0);
        middles = SwarLoops.forBlockOf(fields, 1);
        lasts = SwarLoops.forBlockOf(fields, 2);
        wholeFlags = SwarLoops.forBlockOf(fields, 3);
        digitFlags = SwarLoops.forBlockOf(fields, 4);
        masks = SwarLoops.forBlockOf(fields, 5);
    }

    /** Parses each field as {@link PlainDoubles#parse} does, and returns whether none was left UNPARSED. */
    public boolean parse(long[] values) {
        long[][] words = {heads, middles, lasts, SwarLoops.zeroWords()};
        boolean allUsual = true;
        for (int first = 0; first < fields.count(); first += BLOCK) {
            int count = Math.min(BLOCK, fields.count() - first);
            gather(first, count, values);
            Arrays.fill(wholeFlags, 0, count, SwarLoops.NO_FLAGS);
            Arrays.fill(digitFlags, 0, count, SwarLoops.NO_FLAGS);
            for (int word = 0; word < words.length - 1; word++) {
                SwarLoops.findMarks(words[word], mark * ONES, wholeFlags, masks, count);
                SwarLoops.dropMarks(words[word], words[word + 1], masks, count);
                keepDigits(words[word], digitFlags, count);
                combine(words[word], count);
            }
            allUsual &= convert(first, count, values);
        }
        return allUsual;
    }

    /**
     * Loads each field's words, and keeps its sign and unsigned length in {@code values} until the result replaces
     * them.
     */
    private void gather(int first, int count, long[] values) {
        byte[] bytes = fields.bytes();
        for (int i = 0; i < count; i++) {
            int minus = Digits.minusAt(bytes, fields.start(first + i));
            int start = fields.start(first + i) + minus;
            long last = Bytes.getLong(bytes, start + 2 * Long.BYTES);
            heads[i] = Bytes.getLong(bytes, start);
            middles[i] = Bytes.getLong(bytes, start + Long.BYTES);
            lasts[i] = last;
            values[first + i] = (long) minus << 63 | (fields.end(first + i) - start);
        }
    }

    /** Turns digits into their values, and all that follows them into zeros. */
    private static void keepDigits(long[] words, long[] flags, int count) {
        for (int i = 0; i < count; i++) {
            long word = words[i] ^ ZEROS;
            long counted = flags[i];
            long digits = SwarLoops.bytesBefore(nonDigits(word)) & -(counted >>> 63);
            words[i] = word & digits;
            flags[i] = counted >>> 1 | (digits & HIGH_BITS);
        }
    }

    private static void combine(long[] words, int count) {
        for (int i = 0; i < count; i++) {
            long digits = words[i];
            long pairs = SwarLoops.pairs(digits, digits >>> Byte.SIZE);
            words[i] = SwarLoops.fours(pairs, pairs >>> Short.SIZE);
        }
        long bias = Double.doubleToRawLongBits(BIAS);
        for (int i = 0; i < count; i++) {
            long fours = words[i];
            words[i] = SwarLoops.eight(fours, fours >>> Integer.SIZE) | bias;
        }
    }

    private boolean convert(int first, int count, long[] values) {
        boolean allUsual = true;
        for (int i = 0; i < count; i++) {
            long signAndLength = values[first + i];
            int digits = Long.bitCount(digitFlags[i]) - 1;
            int whole = Math.min(digits, Long.bitCount(wholeFlags[i]) - 1);
            int marks = (whole - digits) >>> 31;
            int rest = (int) signAndLength - digits - marks;
            int exponent = 0;
            if (rest != 0) {
                int to = fields.end(first + i);
                boolean mayHaveOne = rest > 0 && marks > 0 && mark == '.';
                exponent = mayHaveOne ? PlainDoubles.exponent(fields.bytes(), to - rest, to) : NO_EXPONENT;
                digits = 0;
            }
            double head = unbiased(heads[i]);
            long bits = UNPARSED;
            if (exponent != NO_EXPONENT
                    && head >= LEAST_HEADS[whole & (COUNTS - 1)]
                    && head < HEAD_LIMITS[digits & (COUNTS - 1)]) {
                double tail = unbiased(middles[i]) * WORD_POWER + unbiased(lasts[i]);
                bits = DecimalToDouble.bits(head, tail, whole + exponent, digits);
            }
            bits |= signAndLength & Long.MIN_VALUE;
            values[first + i] = bits;
            if (bits == UNPARSED) {
                allUsual = false;
            }
        }
        return allUsual;
    }

    private static double unbiased(long bits) {
        return Double.longBitsToDouble(bits) - BIAS;
    }
}
