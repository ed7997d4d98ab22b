package io.sluice.catalog.cache;

import io.sluice.column.Hashing;
import io.sluice.column.KeyTable;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Strings that repeat: each once, and a byte a row that says which. A condition need only be tried on the entries. */
final class DictionarySegment extends Segment {
    static final int MOST_ENTRIES = 1 << Byte.SIZE;

    /** Rows among which some string must repeat for a dictionary to be tried on the rest. */
    private static final int SAMPLE = 64;

    private final StringVector entries = new StringVector();
    private final byte[] codes;

    private DictionarySegment(StringVector values, Vector distinct, int[] numbers) {
        super(values, distinct);
        entries.append(distinct);
        codes = new byte[size];
        for (int row = 0; row < size; row++) {
            codes[row] = (byte) numbers[row];
        }
    }

    /** Returns null if the strings do not repeat enough. */
    static @Nullable DictionarySegment tryOf(StringVector values) {
        int size = values.size();
        KeyTable table = new KeyTable(List.of(values.type()));
        if (size > SAMPLE) {
            number(values, SAMPLE, table);
            if (table.size() == SAMPLE) {
                return null;
            }
        }
        int[] numbers = number(values, size, table);
        return table.size() <= Math.min(MOST_ENTRIES, size / 2)
                ? new DictionarySegment(values, table.keys(0), numbers)
                : null;
    }

    /** The distinct values, of which one may be NULL. */
    Vector entries() {
        return entries;
    }

    /**
     * Writes those of some rows whose entries pass, in order, and returns how many there are.
     *
     * @param passes 1 or 0 for each entry
     * @param rows null for all rows; may be the array that is written
     */
    int select(int[] passes, int @Nullable [] rows, int count, int[] selected) {
        int kept = 0;
        if (rows == null) {
            for (int row = 0; row < count; row++) {
                selected[kept] = row;
                kept += passes[codes[row] & 0xFF];
            }
        } else {
            for (int i = 0; i < count; i++) {
                int row = rows[i];
                selected[kept] = row;
                kept += passes[codes[row] & 0xFF];
            }
        }
        return kept;
    }

    @Override
    void read(int @Nullable [] rows, int count, Vector target) {
        StringVector strings = (StringVector) target;
        strings.reset(count);
        // These are its only buffers, so the entries' views hold as they are.
        strings.borrowAll(entries);
        long[] known = entries.views();
        long[] views = strings.views();
        for (int i = 0; i < count; i++) {
            int entry = codes[rows == null ? i : rows[i]] & 0xFF;
            views[2 * i] = known[2 * entry];
            views[2 * i + 1] = known[2 * entry + 1];
        }
        markNulls(rows, count, target);
    }

    @Override
    long valueBytes() {
        return entries.retainedBytes() + codes.length;
    }

    private static int[] number(Vector values, int count, KeyTable table) {
        Vector[] columns = {values};
        long[] hashes = new long[count];
        int[] numbers = new int[count];
        Hashing.hash(columns, count, hashes);
        table.findOrAdd(columns, hashes, count, numbers);
        return numbers;
    }
}
