package io.sluice.catalog.cache;

import static java.util.Objects.requireNonNull;

import io.sluice.column.Vector;
import io.sluice.error.SluiceException;
import io.sluice.exec.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/** One scan's hold on one column of one file. Its threads share it. */
final class ColumnUse {
    /** Sorting costs about as much as reading the file once more, so it waits for this many searches of a whole column. */
    private static final int SEARCHES_TO_EARN = 2;

    private final ScanCache scan;
    private final @Nullable CachedColumn column;
    private volatile boolean noted;
    private volatile boolean wanted;
    private CachedColumn.@Nullable Contents pinned;

    ColumnUse(ScanCache scan, @Nullable CachedColumn column) {
        this.scan = scan;
        this.column = column;
    }

    /**
     * Tells the cache that the scan uses the column. Fetching a few rows does not count, or a lookup of whole rows
     * would keep all columns in the cache at the expense of the one that it searches. All methods but {@link #segment}
     * call this.
     */
    void note() {
        if (!noted) {
            wanted = column != null && scan.cache.noteUse(column, scan.execution.started());
            noted = true;
        }
    }

    /** A chunk's values, if they are cached. Unless they are {@linkplain #pin pinned}, they may go at any time. */
    @Nullable
    Segment segment(int chunk) {
        CachedColumn.Contents contents = pinned != null ? pinned : column == null ? null : column.contents;
        return contents == null ? null : contents.segments[chunk];
    }

    /** If the whole column is cached, holds on to it and returns true. Call it before threads share this. */
    boolean pin() {
        pinned = whole();
        return pinned != null;
    }

    /** Whether the cache would like to be given the column's values. */
    boolean isWanted() {
        note();
        return wanted && !scan.full;
    }

    /** Offers a copy of all of a chunk's values, if they are {@linkplain #isWanted wanted}. */
    void keep(int chunk, Vector values) {
        // Packing copies a value several times before the cache can refuse it, so long text stays in the file.
        if (isWanted()
                && MemoryBudget.longestText(values) <= MemoryBudget.LONG_ROW_BYTES
                && !scan.cache.keep(requireNonNull(column), chunk, Segment.of(values), scan.limit())) {
            scan.full = true;
        }
    }

    /** The column's rows in order, if the file has them so or they were sorted before. */
    @Nullable
    ColumnOrder order() {
        CachedColumn.Contents contents = whole();
        return contents == null ? null : contents.order();
    }

    /** Counts a search for which there was no {@link #order}, and sorts the column if it has had enough of them. */
    @Nullable
    ColumnOrder earnOrder() {
        CachedColumn.Contents contents = whole();
        // Only the search that brings the count to exactly this number sorts, so no two sort at the same time.
        if (contents == null || contents.searches.incrementAndGet() != SEARCHES_TO_EARN) {
            return null;
        }
        try {
            sort(requireNonNull(column), contents);
        } finally {
            contents.searches.set(0);
        }
        return contents.order();
    }

    private void sort(CachedColumn column, CachedColumn.Contents contents) {
        Permutation permutation = new Permutation(column.file.chunks, contents.segments);
        if (!permutation.isWorthMaking(scan.execution.memory().unused() - scan.cache.bytes())
                || !scan.cache.grow(column, contents, permutation.bytes(), scan.limit())) {
            return;
        }
        try {
            contents.setPermutation(permutation.make(scan.execution));
        } catch (SluiceException e) {
            // If other queries took the memory, this one can still scan.
            scan.cache.grow(column, contents, -permutation.bytes(), Long.MAX_VALUE);
            scan.execution.checkCancelled();
        }
    }

    private CachedColumn.@Nullable Contents whole() {
        note();
        return column == null ? null : column.whole();
    }
}
