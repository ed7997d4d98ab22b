package io.sluice.exec.task;

import io.sluice.settings.HostProperty;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The helper threads that all queries of one runtime share. They are daemons, and end when idle. */
public final class WorkerPool implements Executor {
    private static final int IDLE_SECONDS = 2;

    private final int size;
    private @Nullable ThreadPoolExecutor threads;

    public WorkerPool(int size) {
        this.size = size;
    }

    /** A daemon that inherits nothing that would keep the starting thread's application alive. */
    public static Thread newThread(String name, Runnable task) {
        Thread thread = new Thread(null, task, name, 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(WorkerPool.class.getClassLoader());
        return thread;
    }

    /** The most threads that it has. */
    public int size() {
        return size;
    }

    /** Runs a task when a helper is free. No query waits for that: its own thread can do all of its work. */
    @Override
    public void execute(Runnable task) {
        ThreadPoolExecutor pool = threads();
        // The queue has no bound, so the pool never grows past its core size.
        int allowed = Math.min(size, HostProperty.maxThreads());
        if (pool.getCorePoolSize() != allowed) {
            pool.setCorePoolSize(allowed);
        }
        pool.execute(task);
    }

    private synchronized ThreadPoolExecutor threads() {
        if (threads == null) {
            AtomicInteger numbers = new AtomicInteger();
            threads = new ThreadPoolExecutor(
                    size,
                    size,
                    IDLE_SECONDS,
                    TimeUnit.SECONDS,
                    new LinkedBlockingQueue<>(),
                    task -> newThread("sluice-worker-" + numbers.incrementAndGet(), task));
            threads.allowCoreThreadTimeOut(true);
        }
        return threads;
    }
}
