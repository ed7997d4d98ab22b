package io.sluice.exec;

/**
 * The helpers of one job. A helper joins only if a pool thread reaches it while the job is still open, so the job never
 * waits for threads that other queries hold.
 */
final class Crew {
    private int working;
    private boolean dismissed;

    void recruit(Runnable task) {
        Workers.submit(() -> {
            if (enter()) {
                try {
                    task.run();
                } finally {
                    leave();
                }
            }
        });
    }

    /** Lets no more helpers join, and waits for those at work, which may still be using the job's files. */
    synchronized void dismiss() {
        dismissed = true;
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

    private synchronized boolean enter() {
        working += dismissed ? 0 : 1;
        return !dismissed;
    }

    private synchronized void leave() {
        working--;
        notifyAll();
    }
}
