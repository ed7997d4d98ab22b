package io.sluice.catalog.cache;

import io.sluice.column.Bytes;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import org.jspecify.annotations.Nullable;

/** Stores each number as its difference from the smallest, in as few bytes as the largest difference needs. */
final class PackedSegment extends Segment {
    private final long base;
    private final int width;
    private final byte[] distances;

    private PackedSegment(LongVector values, long base, int width) {
        super(values, values);
        this.base = base;
        this.width = width;
        distances = new byte[size * width + Long.BYTES];
        long[] words = values.values();
        for (int row = 0; row < size; row++) {
            // The next row overwrites the surplus bytes.
            Bytes.putLong(distances, row * width, words[row] - base);
        }
    }

    static PackedSegment of(LongVector values) {
        long[] words = values.values();
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int row = 0; row < values.size(); row++) {
            if (!values.isNull(row)) {
                least = Math.min(least, words[row]);
                greatest = Math.max(greatest, words[row]);
            }
        }
        int bits = Long.SIZE - Long.numberOfLeadingZeros(greatest - least);
        return new PackedSegment(values, least, (bits + Byte.SIZE - 1) / Byte.SIZE);
    }

    @Override
    void read(int @Nullable [] rows, int count, Vector target) {
        target.reset(count);
        long[] words = ((LongVector) target).values();
        long mask = Bytes.firstBytes(width);
        if (rows == null) {
            for (int row = 0; row < count; row++) {
                words[row] = base + (Bytes.getLong(distances, row * width) & mask);
            }
        } else {
            for (int i = 0; i < count; i++) {
                words[i] = base + (Bytes.getLong(distances, rows[i] * width) & mask);
            }
        }
        markNulls(rows, count, target);
    }

    @Override
    long valueBytes() {
        return distances.length;
    }
}
