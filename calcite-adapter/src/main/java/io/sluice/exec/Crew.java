package io.sluice.exec;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The helpers of one job. A helper joins only if a pool thread reaches it while the job is still open, so the job never
 * waits for threads that other queries hold.
 */
final class Crew {
    /** Kept here and not in the pool's queue, where they would hold on to the job's memory long after its end. */
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    private int working;
    private boolean dismissed;

    void recruit(Runnable task) {
        synchronized (this) {
            if (dismissed) {
                return;
            }
            waiting.add(task);
        }
        Workers.submit(() -> {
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

    /** Lets no more helpers join, and waits for those at work, which may still be using the job's files. */
    synchronized void dismiss() {
        dismissed = true;
        waiting.clear();
        boolean interrupted = false;
        while (working > 0) {
            try {
                wait();
            } catch (InterruptedException e) {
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
