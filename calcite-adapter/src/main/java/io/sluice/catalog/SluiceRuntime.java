package io.sluice.catalog;

import io.sluice.catalog.cache.ColumnCache;
import io.sluice.catalog.read.ProfileCache;
import io.sluice.exec.Execution;
import io.sluice.exec.memory.MemoryPool;
import io.sluice.exec.task.Cancellation;
import io.sluice.exec.task.WorkerPool;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that connections share: the memory, the worker threads, the caches and the clock. Making one costs next to
 * nothing, since each part is made when it is first needed. It needs no closing, because its threads end by themselves.
 */
public final class SluiceRuntime {
    private final int processors;
    private final InstantSource clock;

    // Guarded by this.
    private final Set<String> claimed = new HashSet<>();
    private @Nullable WorkerPool workers;
    private @Nullable MemoryPool memory;
    private @Nullable ProfileCache profiles;
    private @Nullable ColumnCache columns;

    /**
     * Makes a runtime that shares nothing with any other.
     *
     * @param processors the most worker threads, and the threads of a query whose settings give no number
     * @param clock gives SQL its {@code now()}, and tells how long ago a file was written
     */
    public SluiceRuntime(int processors, InstantSource clock) {
        this.processors = processors;
        this.clock = clock;
    }

    public InstantSource clock() {
        return clock;
    }

    /** Starts one run of a plan. Zero threads or zero memory means the default. The caller closes the run. */
    public Execution newExecution(int threads, long memoryLimit, Cancellation cancellation) {
        return new Execution(workers(), memory(), threads, memoryLimit, cancellation);
    }

    /** Returns true to the first caller that gives this name, and false to all others, so that a task runs once. */
    public synchronized boolean claim(String task) {
        return claimed.add(task);
    }

    public synchronized WorkerPool workers() {
        if (workers == null) {
            workers = new WorkerPool(processors);
        }
        return workers;
    }

    /** The dialects and types of the files that were read. */
    public synchronized ProfileCache profiles() {
        if (profiles == null) {
            profiles = new ProfileCache(clock);
        }
        return profiles;
    }

    /** The values of the columns that were read more than once. */
    public synchronized ColumnCache columns() {
        if (columns == null) {
            columns = new ColumnCache();
        }
        return columns;
    }

    private synchronized MemoryPool memory() {
        if (memory == null) {
            memory = new MemoryPool(columns());
        }
        return memory;
    }
}
