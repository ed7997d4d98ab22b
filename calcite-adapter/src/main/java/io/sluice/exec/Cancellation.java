package io.sluice.exec;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.time.Duration;

/** Stops one run of a statement from any thread. Operators check it once a batch. */
public final class Cancellation {
    private final long started = System.nanoTime();
    private final Duration timeout;
    private volatile boolean cancelled;

    /** For a run with no time limit. */
    public Cancellation() {
        this(Duration.ZERO);
    }

    /** For a run that fails once the timeout has passed; zero means never. */
    public Cancellation(Duration timeout) {
        this.timeout = timeout;
    }

    public void cancel() {
        cancelled = true;
    }

    /** Throws if the run was cancelled, its time is up, or the calling thread was interrupted. */
    public void check() {
        if (cancelled || Thread.currentThread().isInterrupted()) {
            throw new SluiceException(ErrorCode.CANCELLED, "The query was cancelled.");
        }
        if (!timeout.isZero() && System.nanoTime() - started > timeout.toNanos()) {
            throw new SluiceException(
                    ErrorCode.TIMED_OUT, "The query ran past its timeout of " + timeout.toSeconds() + " s.");
        }
    }
}
