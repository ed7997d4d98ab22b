package io.sluice.catalog.cache;

import io.sluice.catalog.read.BatchReader;
import io.sluice.catalog.read.CsvReader;
import io.sluice.catalog.read.ReadBuffers;
import io.sluice.catalog.read.Split;
import io.sluice.column.DataType;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts the cache in front of the readers of one scan. The scan's threads share it. */
public final class ScanCache {
    final Cache cache;
    final Execution execution;
    final List<DataType> types;
    final @Nullable Expression filter;
    final @Nullable LeadingRows top;

    /** Set by the first refusal, after which no more values are packed in vain. */
    volatile boolean full;

    private final ColumnCache owner;
    private final Map<ReadBuffers, CachedFilter> filtersByThread = new ConcurrentHashMap<>();

    /** The scan may add to the cache until that holds this many bytes. */
    private volatile long size;

    public ScanCache(
            ColumnCache owner,
            Execution execution,
            List<DataType> types,
            @Nullable Expression filter,
            @Nullable LeadingRows top) {
        this.owner = owner;
        this.execution = execution;
        this.types = types;
        this.filter = filter;
        this.top = top;
        cache = owner.contents();
    }

    /** Returns a reader that answers from the cache if it can, or else wraps the file's reader and feeds the cache. */
    public BatchReader open(Split split, Supplier<CsvReader> fromFile) {
        if (!split.file().isCacheable()) {
            return fromFile.get();
        }
        // By default the cache may take half of the memory that queries may.
        size = split.file().settings().cacheBytes(execution.memory().limit() / 2);
        CachedFile file = cache.find(split.file(), execution.started());
        CachedColumns columns = file == null ? null : new CachedColumns(this, file, split);
        return columns != null && columns.canAnswer(split)
                ? new CachedReader(this, split, columns)
                : new CachingReader(this, fromFile.get(), columns);
    }

    /** Returns whether the cache has taken the file. */
    boolean add(CachedFile file) {
        boolean added = cache.add(file, execution.started(), limit());
        owner.sweepIfNeeded();
        return added;
    }

    /** Returns a column that the scan may read. Equal keys must stand for the same values. */
    ColumnUse use(CachedFile file, Object key) {
        return new ColumnUse(this, cache.column(file, key, execution.started(), limit()));
    }

    CachedFilter filterFor(ReadBuffers thread) {
        return filtersByThread.computeIfAbsent(thread, _ -> new CachedFilter(this));
    }

    long limit() {
        return Math.min(size, execution.memory().unused());
    }
}
