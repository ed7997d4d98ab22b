package io.sluice.exec.task;

import io.sluice.settings.HostProperty;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The helper threads that all queries of the JVM share. They are daemons, and end when idle. */
public final class WorkerPool {
    public static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    private static final int IDLE_SECONDS = 2;
    private static final AtomicInteger NUMBERS = new AtomicInteger();
    private static final ThreadPoolExecutor POOL = createPool();

    private WorkerPool() {}

    /** Runs a task when a helper is free. No query waits for that: its own thread can do all of its work. */
    public static void submit(Runnable task) {
        resize(Math.min(PROCESSORS, HostProperty.maxThreads()));
        POOL.execute(task);
    }

    /** A daemon that inherits nothing that would keep the starting thread's application alive. */
    public static Thread newThread(String name, Runnable task) {
        Thread thread = new Thread(null, task, name, 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(WorkerPool.class.getClassLoader());
        return thread;
    }

    /** The queue has no bound, so the pool never grows past its core size. */
    private static void resize(int threads) {
        if (POOL.getCorePoolSize() != threads) {
            POOL.setCorePoolSize(threads);
        }
    }

    private static ThreadPoolExecutor createPool() {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                PROCESSORS,
                PROCESSORS,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                task -> newThread("sluice-worker-" + NUMBERS.incrementAndGet(), task));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
