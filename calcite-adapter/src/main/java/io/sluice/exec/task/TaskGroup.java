package io.sluice.exec.task;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The helper tasks of one job. A task runs only if a pool thread reaches it while the group is still open, so the job
 * never waits for threads that other queries hold.
 */
public final class TaskGroup implements AutoCloseable {
    /** Tasks wait here, because in the pool's queue they would hold on to the job's memory long after its end. */
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    private final WorkerPool workers;
    private int working;
    private boolean closed;

    public TaskGroup(WorkerPool workers) {
        this.workers = workers;
    }

    public void fork(Runnable task) {
        synchronized (this) {
            if (closed) {
                return;
            }
            waiting.add(CancellationScope.inheritedBy(task));
        }
        workers.execute(() -> {
            Runnable next = enter();
            if (next != null) {
                try {
                    next.run();
                } finally {
                    leave();
                }
            }
        });
    }

    /** Drops the tasks that have not started, and waits for the others, which may still be using the job's files. */
    @Override
    public synchronized void close() {
        closed = true;
        waiting.clear();
        boolean interrupted = false;
        while (working > 0) {
            try {
                wait();
            } catch (InterruptedException _) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized @Nullable Runnable enter() {
        working += waiting.isEmpty() ? 0 : 1;
        return waiting.poll();
    }

    private synchronized void leave() {
        working--;
        notifyAll();
    }
}
