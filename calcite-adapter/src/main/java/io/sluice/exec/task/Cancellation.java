package io.sluice.exec.task;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;

/** Lets any thread watch one run of a statement, and stop it. Operators check it once a batch. */
public final class Cancellation {
    private final long created = System.nanoTime();
    private final Duration timeout;
    private final LongAdder rowsRead = new LongAdder();

    /** When the run would have started had it never been paused. */
    private volatile long started = created;

    private volatile boolean paused;
    private long pausedAt;
    private volatile boolean cancelled;

    /** For a run with no time limit. */
    public Cancellation() {
        this(Duration.ZERO);
    }

    /** For a run that fails once the timeout has passed; zero means never. */
    public Cancellation(Duration timeout) {
        this.timeout = timeout;
    }

    /** The {@link System#nanoTime} at which the statement began. */
    public long created() {
        return created;
    }

    public void cancel() {
        cancelled = true;
    }

    /** Stops the clock while the reader of the result is busy with the rows that it has. Only that thread calls it. */
    public void pause() {
        pausedAt = System.nanoTime();
        paused = true;
    }

    /** Starts the clock again after a {@link #pause}. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes.
    public void resume() {
        started += System.nanoTime() - pausedAt;
        paused = false;
    }

    /** The rows that scans have read from files so far. */
    public long rowsRead() {
        return rowsRead.sum();
    }

    /** Throws if the run was cancelled, its time is up, or the calling thread was interrupted. */
    public void check() {
        if (cancelled || Thread.currentThread().isInterrupted()) {
            throw new SluiceException(ErrorCode.CANCELLED, "The query was cancelled.");
        }
        if (!timeout.isZero() && isOverdue(System.nanoTime())) {
            throw new SluiceException(
                    ErrorCode.TIMED_OUT, "The query ran past its timeout of " + timeout.toSeconds() + " s.");
        }
    }

    /** Waits for a permit, and throws as {@link #check} does if the run should stop first. */
    public void acquire(Semaphore permits) {
        while (!tryAcquire(permits)) {
            check();
        }
    }

    /** Waits briefly for a permit. An interrupt stays set, for the next {@link #check} to find. */
    public static boolean tryAcquire(Semaphore permits) {
        try {
            return permits.tryAcquire(20, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    public void countRows(int rows) {
        rowsRead.add(rows);
    }

    private boolean isOverdue(long now) {
        return !paused && now - started > timeout.toNanos();
    }
}
