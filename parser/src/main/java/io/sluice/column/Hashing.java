package io.sluice.column;

import java.util.Arrays;

/** Hashes rows. Rows that {@linkplain Vector#matches match} get equal hashes, and all bits of a hash are well mixed. */
public final class Hashing {
    /** 2^64 divided by the golden ratio. Multiplying a key by it spreads similar keys over the high bits. */
    public static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private static final long SECOND_MULTIPLIER = 0xD6E8FEB86659FD93L;

    private Hashing() {}

    /** Sets {@code hashes[0..count)} to the hashes of rows made of the given columns. */
    public static void hash(Vector[] columns, int count, long[] hashes) {
        Arrays.fill(hashes, 0, count, SECOND_MULTIPLIER);
        for (Vector column : columns) {
            if (column instanceof StringVector strings) {
                addStrings(strings, count, hashes);
            } else {
                addLongs((LongVector) column, count, hashes);
            }
        }
    }

    private static void addLongs(LongVector column, int count, long[] hashes) {
        if (column.isPlain()) {
            long[] values = column.values();
            for (int row = 0; row < count; row++) {
                hashes[row] = finish(mix(hashes[row], values[row]));
            }
            return;
        }
        for (int row = 0; row < count; row++) {
            hashes[row] = finish(mix(hashes[row], column.orderedValue(row) + column.carry(row) * GOLDEN_RATIO));
        }
    }

    private static void addStrings(StringVector column, int count, long[] hashes) {
        long[] views = column.views();
        for (int row = 0; row < count; row++) {
            long head = views[2 * row];
            long tail = views[2 * row + 1];
            long hash = mix(hashes[row], head);
            if (Views.isInline(head)) {
                hash = mix(hash, tail);
            } else {
                byte[] bytes = column.buffer(tail);
                int last = Views.offset(tail) + Views.length(head) - Long.BYTES;
                for (int at = Views.offset(tail) + Views.PREFIX; at < last; at += Long.BYTES) {
                    hash = mix(hash, Bytes.getLong(bytes, at));
                }
                hash = mix(hash, Bytes.getLong(bytes, last));
            }
            hashes[row] = finish(hash);
        }
    }

    /** Folds both halves of a 128-bit product, so that a change in any byte reaches all bits. */
    private static long mix(long hash, long word) {
        long mixed = hash ^ word;
        return mixed * GOLDEN_RATIO ^ Math.multiplyHigh(mixed, GOLDEN_RATIO);
    }

    private static long finish(long hash) {
        long product = hash * SECOND_MULTIPLIER;
        return product ^ product >>> 32;
    }
}
