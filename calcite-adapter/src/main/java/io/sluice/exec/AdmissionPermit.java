package io.sluice.exec;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * One run's place among the few that may fill memory at once when the JVM is crowded. It is held only while the plan is
 * opened, and never while a client has the result, so no reader can keep another query waiting.
 */
final class AdmissionPermit {
    private static final long HEAP_PER_TURN = 128 << 20;
    private static final Semaphore TURNS =
            new Semaphore((int) Math.max(2, Runtime.getRuntime().maxMemory() / HEAP_PER_TURN), true);

    private final Cancellation cancellation;
    private volatile boolean wanted;
    private boolean held;

    AdmissionPermit(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    void begin() {
        wanted = true;
    }

    /** Waits for a turn, if this is between {@link #begin} and {@link #end} and has none. */
    synchronized void await() {
        while (wanted && !held) {
            cancellation.check();
            try {
                held = TURNS.tryAcquire(20, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    void end() {
        wanted = false;
        synchronized (this) {
            TURNS.release(held ? 1 : 0);
            held = false;
        }
    }
}
