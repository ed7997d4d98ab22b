package io.sluice.catalog.cache;

import io.sluice.exec.Execution;
import org.jspecify.annotations.Nullable;

/** One scan's way into the cache. Its threads share it. */
public final class Visit {
    final Cache cache = SharedCache.get();
    final Execution execution;

    private final long size;

    /** Set by the first refusal, after which no more values are packed in vain. */
    volatile boolean full;

    /** For a scan that may add to the cache until that holds {@code size} bytes. */
    public Visit(Execution execution, long size) {
        this.execution = execution;
        this.size = size;
    }

    public @Nullable CachedFile find(Object key, Object version) {
        return cache.find(key, version, execution.started());
    }

    /** Returns whether the file was taken. */
    public boolean add(CachedFile file) {
        boolean added = cache.add(file, execution.started(), limit());
        SharedCache.sweepIfNeeded();
        return added;
    }

    /** A column that the scan may read. Equal keys must stand for the same values. */
    public ColumnUse use(CachedFile file, Object key) {
        return new ColumnUse(this, cache.column(file, key, execution.started(), limit()));
    }

    long limit() {
        return Math.min(size, execution.memory().unused());
    }
}
