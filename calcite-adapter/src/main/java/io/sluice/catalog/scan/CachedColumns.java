package io.sluice.catalog.scan;

import io.sluice.catalog.cache.ColumnUse;
import io.sluice.catalog.cache.Segment;
import io.sluice.catalog.cache.Visit;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The columns of a file that one scan reads, as the cache has them. */
final class CachedColumns {
    private static final Object OFFSETS = "offsets";

    final ChunkMap map;

    /** Where each row starts in the file. */
    final ColumnUse offsets;

    /** Null for a column that has one value throughout. */
    private final @Nullable ColumnUse[] columns;

    CachedColumns(Visit visit, ChunkMap map, FilePlan plan) {
        this.map = map;
        offsets = visit.use(map, OFFSETS);
        offsets.note();
        columns = new ColumnUse[plan.origins.length];
        for (int column = 0; column < columns.length; column++) {
            Object key = plan.cacheKey(column);
            columns[column] = key == null ? null : visit.use(map, key);
        }
    }

    /** Null if the file is not in the cache. */
    static @Nullable CachedColumns find(Visit visit, FilePlan plan) {
        return visit.find(plan.file.cacheKey(), plan.guess) instanceof ChunkMap map
                ? new CachedColumns(visit, map, plan)
                : null;
    }

    @Nullable
    ColumnUse get(int column) {
        return columns[column];
    }

    /** For a scan that reads the file from the top, and so cannot tell which columns it needs in many rows. */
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
    boolean canReplay(FilePlan plan) {
        if (!plan.isProved() || (plan.file.isStrict() && !map.damaged.isEmpty())) {
            return false;
        }
        for (int column = 0; column < columns.length; column++) {
            ColumnUse use = columns[column];
            if (use != null && (!map.seekable || plan.origins[column] instanceof FilePlan.LineNumber) && !use.pin()) {
                return false;
            }
        }
        return true;
    }
}
