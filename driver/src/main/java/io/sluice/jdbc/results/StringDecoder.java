package io.sluice.jdbc.results;

import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Views;
import org.jspecify.annotations.Nullable;

/**
 * Makes the Strings of one column, and caches the short ones. A short value fits whole in its 16-byte view, which serves
 * as the key. A column that repeats a few values, such as countries, thus needs no decoding and makes no garbage.
 */
final class StringDecoder {
    private static final int SLOT_BITS = 8;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    /** The cache is given up once misses outnumber hits by this many. */
    private static final int MOST_NET_MISSES = 2048;

    private final Slice slice = new Slice();
    private final long[] views = new long[2 << SLOT_BITS];
    private final @Nullable String[] strings = new String[1 << SLOT_BITS];
    private long credit = MOST_NET_MISSES;

    String decode(StringVector vector, int row) {
        long head = vector.head(row);
        if (credit < 0 || !Views.isInline(head)) {
            return vector.read(row, slice).toString();
        }
        long tail = vector.tail(row);
        int slot = (int) (((head + tail * MULTIPLIER) * MULTIPLIER) >>> (Long.SIZE - SLOT_BITS));
        String string = strings[slot];
        if (string != null && views[2 * slot] == head && views[2 * slot + 1] == tail) {
            credit++;
            return string;
        }
        credit--;
        string = vector.read(row, slice).toString();
        views[2 * slot] = head;
        views[2 * slot + 1] = tail;
        strings[slot] = string;
        return string;
    }
}
