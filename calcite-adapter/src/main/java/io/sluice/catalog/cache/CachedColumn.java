package io.sluice.catalog.cache;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The segments of one column that are at hand, which may be none, some or all. */
final class CachedColumn extends Entry {
    final CachedFile file;

    /** Eviction takes it away. Only the cache changes it. */
    volatile @Nullable Contents contents;

    static final class Contents {
        /** By chunk. Read without a lock: a segment is immutable, and one that is missed is only made again. */
        final @Nullable Segment[] segments;

        final AtomicInteger searches = new AtomicInteger();
        volatile long rows;

        private final Chunks chunks;
        private boolean examined;
        private @Nullable ColumnOrder order;

        Contents(Chunks chunks) {
            this.chunks = chunks;
            segments = new Segment[chunks.count()];
        }

        /** Returns the order of the rows, if it is known. Every segment must be there. */
        synchronized @Nullable ColumnOrder order() {
            if (!examined) {
                examined = true;
                order = ColumnOrder.natural(chunks, segments);
            }
            return order;
        }

        synchronized void setPermutation(int[] rows) {
            examined = true;
            order = new ColumnOrder(chunks, segments, ColumnOrder.Kind.PERMUTED, rows);
        }
    }

    CachedColumn(CachedFile file) {
        this.file = file;
    }

    /** Returns the contents if every row is there, or else null. */
    @Nullable
    Contents whole() {
        Contents now = contents;
        return now != null && now.rows == file.chunks.rows() ? now : null;
    }
}
