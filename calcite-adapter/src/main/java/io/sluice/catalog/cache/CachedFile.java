package io.sluice.catalog.cache;

import io.sluice.column.SortKey;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One version of a file, read in one way. A subclass adds what it takes to read its chunks again. */
public abstract class CachedFile extends Entry {
    final Object key;
    final Object version;
    final Chunks chunks;

    /** Only the cache changes it. */
    final Map<Object, CachedColumn> columns = new ConcurrentHashMap<>();

    /** Files with equal keys take each other's place. */
    protected CachedFile(Object key, Object version, Chunks chunks) {
        this.key = key;
        this.version = version;
        this.chunks = chunks;
    }

    /** Finds a file for a planner, whose look counts as no use of it. */
    public static @Nullable CachedFile peek(Object key, Object version) {
        return SharedCache.get().find(key, version, NEVER);
    }

    /** Whether a column is known to stand in the file in a key's order. */
    public final boolean isSorted(Object column, SortKey key) {
        CachedColumn cached = columns.get(column);
        CachedColumn.Contents contents = cached == null ? null : cached.whole();
        ColumnOrder order = contents == null ? null : contents.order();
        return order != null
                && order.kind == (key.descending() ? ColumnOrder.Kind.DESCENDING : ColumnOrder.Kind.ASCENDING);
    }

    public final Chunks chunks() {
        return chunks;
    }

    /** The heap that it takes without its columns. */
    protected abstract long ownBytes();
}
