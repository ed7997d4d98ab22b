package io.sluice.catalog.cache;

import io.sluice.catalog.read.Split;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The columns of a file that one scan reads, as the cache has them. */
final class CachedColumns {
    private static final Object OFFSETS = "offsets";

    final CachedFile file;

    /** Where each row starts in the file. */
    final ColumnUse offsets;

    /** Null for a column that has one value throughout. */
    private final @Nullable ColumnUse[] columns;

    CachedColumns(ScanCache scan, CachedFile file, Split split) {
        this.file = file;
        offsets = scan.use(file, OFFSETS);
        offsets.note();
        columns = new ColumnUse[split.width()];
        for (int column = 0; column < columns.length; column++) {
            Object key = split.cacheKey(column);
            columns[column] = key == null ? null : scan.use(file, key);
        }
    }

    @Nullable
    ColumnUse get(int column) {
        return columns[column];
    }

    /**
     * Counts a use of every column, because a scan that reads the file from its start cannot yet tell which ones it
     * will need for many rows.
     */
    void noteAll() {
        Arrays.stream(columns).filter(Objects::nonNull).forEach(ColumnUse::note);
    }

    /** A column's values in a chunk, for a filter to test; null if the cache lacks them. */
    @Nullable
    Segment tested(int column, int chunk) {
        ColumnUse use = columns[column];
        if (use == null) {
            return null;
        }
        use.note();
        return use.segment(chunk);
    }

    /**
     * Whether chunks may be taken in any order or left out. A stream, and line numbers, can only be read from the top:
     * such columns must be wholly cached, and are then held.
     */
    boolean canAnswer(Split split) {
        if (!split.isProved() || (split.file().isStrict() && !file.damaged.isEmpty())) {
            return false;
        }
        for (int column = 0; column < columns.length; column++) {
            ColumnUse use = columns[column];
            if (use != null && (!file.seekable || split.isLineNumber(column)) && !use.pin()) {
                return false;
            }
        }
        return true;
    }
}
