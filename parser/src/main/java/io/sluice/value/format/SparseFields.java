package io.sluice.value.format;

import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.scan.Fields;
import java.util.Arrays;

/**
 * Keeps gaps (fields that are empty or hold a word such as NA) out of the fast loops for numbers and dates. Each gap
 * among the values would cost a mispredicted branch, which takes as long as parsing several values.
 */
final class SparseFields {
    private static final int SAMPLE = 32;
    private static final int FEWEST_IN_SAMPLE = 2;

    private SparseFields() {}

    /** Whether the first fields suggest enough gaps to be worth setting aside. */
    static boolean areMany(Fields fields) {
        int gaps = 0;
        for (int field = 0; field < Math.min(SAMPLE, fields.count()); field++) {
            gaps += isGap(fields, field);
        }
        return gaps >= FEWEST_IN_SAMPLE;
    }

    /** Runs {@link LongColumnFormat#readUsual} on the fields that are not gaps, and marks the gaps as UNPARSED. */
    static void readBetween(Fields fields, LongColumnFormat format, long[] values) {
        int[] others = fields.spareList();
        int count = 0;
        for (int field = 0; field < fields.count(); field++) {
            others[count] = field;
            count += 1 - isGap(fields, field);
        }
        format.readUsual(fields.select(others, count), values);
        Arrays.fill(values, count, fields.count(), UNPARSED);
        for (int i = count - 1; i >= 0; i--) {
            long value = values[i];
            values[i] = UNPARSED;
            values[others[i]] = value;
        }
    }

    /** Returns 1 if a field is empty or starts with a letter or another ASCII character above the digits, else 0. */
    private static int isGap(Fields fields, int field) {
        int start = fields.start(field);
        return ((fields.end(field) - start - 1) | ('9' - fields.bytes()[start])) >>> 31;
    }
}
