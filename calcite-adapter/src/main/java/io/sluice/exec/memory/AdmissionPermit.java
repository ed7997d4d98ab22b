package io.sluice.exec.memory;

import io.sluice.exec.task.Cancellation;
import java.util.concurrent.Semaphore;

/**
 * Limits how many queries may fill memory at once when many are running. A query holds its permit only while its plan
 * is opened, and never while a client has the result, so no reader can keep another query waiting.
 */
public final class AdmissionPermit {
    private final Semaphore permits;
    private final Cancellation cancellation;
    private volatile boolean wanted;
    private boolean held;

    public AdmissionPermit(MemoryPool pool, Cancellation cancellation) {
        permits = pool.permits;
        this.cancellation = cancellation;
    }

    public void begin() {
        wanted = true;
    }

    /** Waits for a permit. It does nothing if one is held, or outside {@link #begin} and {@link #end}. */
    synchronized void await() {
        while (wanted && !held) {
            cancellation.check();
            held = Cancellation.tryAcquire(permits);
        }
    }

    public void end() {
        wanted = false;
        synchronized (this) {
            permits.release(held ? 1 : 0);
            held = false;
        }
    }
}
