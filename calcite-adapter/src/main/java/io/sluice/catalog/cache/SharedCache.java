package io.sluice.catalog.cache;

import io.sluice.exec.MemoryBudget;
import io.sluice.exec.Workers;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The life of the JVM's one cache. While some connection is open and something is cached, a thread lets idle data go.
 * With none open there is no thread, and the cache is only softly reachable: the next connection finds it, unless the
 * collector took it for being idle or in the way.
 */
public final class SharedCache {
    private static final long IDLE_NANOS = TimeUnit.MINUTES.toNanos(10);
    private static final long SWEEP_MILLIS = TimeUnit.MINUTES.toMillis(1);

    private static final Object LOCK = new Object();

    /** The cache, once for each connection that is open and has not been collected. */
    private static final Map<Object, Cache> HOLDERS = new WeakHashMap<>();

    private static volatile SoftReference<@Nullable Cache> instance = new SoftReference<>(null);
    private static boolean sweeping;

    static {
        MemoryBudget.lendUnusedTo(SharedCache::shrinkTo);
    }

    private SharedCache() {}

    /** Holds the cache for a connection, until the result is run. */
    public static Runnable hold() {
        Object holder = new Object();
        synchronized (LOCK) {
            HOLDERS.put(holder, get());
        }
        sweepIfNeeded();
        return () -> {
            synchronized (LOCK) {
                HOLDERS.remove(holder);
                LOCK.notifyAll();
            }
        };
    }

    /** The heap that it takes at present. */
    static long bytes() {
        Cache cache = instance.get();
        return cache == null ? 0 : cache.bytes();
    }

    static Cache get() {
        synchronized (LOCK) {
            Cache cache = instance.get();
            if (cache == null) {
                cache = new Cache();
                instance = new SoftReference<>(cache);
            }
            return cache;
        }
    }

    /** Called when the cache may have ceased to be empty. */
    static void sweepIfNeeded() {
        synchronized (LOCK) {
            if (!sweeping && needsSweeping()) {
                Workers.newThread("sluice-cache", SharedCache::sweep).start();
                sweeping = true;
            }
        }
    }

    private static boolean needsSweeping() {
        return !HOLDERS.isEmpty() && bytes() > 0;
    }

    private static void sweep() {
        synchronized (LOCK) {
            try {
                while (needsSweeping()) {
                    LOCK.wait(SWEEP_MILLIS);
                    get().evictIdle(System.nanoTime() - IDLE_NANOS);
                }
            } catch (InterruptedException e) {
                // The host wants this thread gone, so nothing is left for it to watch.
                shrinkTo(0);
            } finally {
                sweeping = false;
            }
        }
    }

    private static void shrinkTo(long limit) {
        Cache cache = instance.get();
        if (cache != null && cache.bytes() > limit) {
            cache.shrinkTo(limit);
        }
    }
}
