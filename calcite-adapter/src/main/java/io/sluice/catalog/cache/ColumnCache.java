package io.sluice.catalog.cache;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.Split;
import io.sluice.column.SortKey;
import io.sluice.exec.memory.MemoryPool;
import io.sluice.exec.task.WorkerPool;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The columns that connections share in memory. While some connection is open and something is cached, a thread lets
 * idle data go. With none open there is no thread, and the contents are only softly reachable: the next connection
 * finds them, unless the garbage collector has taken them.
 */
public final class ColumnCache implements MemoryPool.Borrower {
    private static final long IDLE_NANOS = TimeUnit.MINUTES.toNanos(10);
    private static final long SWEEP_MILLIS = TimeUnit.MINUTES.toMillis(1);

    /** The contents, once for each connection that is open and has not been collected. */
    private final Map<Object, Cache> holders = new WeakHashMap<>();

    private volatile SoftReference<@Nullable Cache> contents = new SoftReference<>(null);
    private boolean sweeping;

    /** Keeps the contents from being garbage collected until the connection calls the returned action. */
    public synchronized Runnable hold() {
        Object holder = new Object();
        holders.put(holder, contents());
        sweepIfNeeded();
        return () -> release(holder);
    }

    @Override
    public void shrinkTo(long limit) {
        Cache cache = contents.get();
        if (cache != null && cache.bytes() > limit) {
            cache.shrinkTo(limit);
        }
    }

    /** Whether a scan of the file could use or keep values. */
    public boolean has(CsvFile file) {
        return peek(file) != null;
    }

    /** Whether a split's rows are known to come in the order of one of its columns, and to raise no warning. */
    public boolean isSorted(Split split, SortKey key) {
        CachedFile file = peek(split.file());
        Object column = split.cacheKey(key.column());
        return file != null
                && column != null
                && split.isProved()
                && file.damaged.isEmpty()
                && split.file().profile().notes().isEmpty()
                && file.isSorted(column, key);
    }

    /** The heap that it takes at present. */
    long bytes() {
        Cache cache = contents.get();
        return cache == null ? 0 : cache.bytes();
    }

    synchronized Cache contents() {
        Cache cache = contents.get();
        if (cache == null) {
            cache = new Cache();
            contents = new SoftReference<>(cache);
        }
        return cache;
    }

    /** Called when the cache may have ceased to be empty. */
    synchronized void sweepIfNeeded() {
        if (!sweeping && needsSweeping()) {
            WorkerPool.newThread("sluice-cache", this::sweep).start();
            sweeping = true;
        }
    }

    /** Finds a file without counting that as a use of it. */
    private @Nullable CachedFile peek(CsvFile file) {
        return file.isCacheable() ? contents().find(file, Entry.NEVER) : null;
    }

    private synchronized void release(Object holder) {
        holders.remove(holder);
        notifyAll();
    }

    private boolean needsSweeping() {
        return !holders.isEmpty() && bytes() > 0;
    }

    private synchronized void sweep() {
        try {
            while (needsSweeping()) {
                wait(SWEEP_MILLIS);
                contents().evictIdle(System.nanoTime() - IDLE_NANOS);
            }
        } catch (InterruptedException _) {
            // The host wants this thread gone, so nothing is left for it to watch.
            shrinkTo(0);
        } finally {
            sweeping = false;
        }
    }
}
