package io.sluice.exec.task;

import org.jspecify.annotations.Nullable;

/** Keeps, of the failures of several threads, the one earliest in row order, so that errors do not vary with timing. */
public final class FirstFailure {
    private volatile @Nullable Throwable failure;
    private long rank;

    public synchronized void offer(long rank, Throwable candidate) {
        if (failure == null || rank < this.rank) {
            this.rank = rank;
            failure = candidate;
        }
    }

    public boolean exists() {
        return failure != null;
    }

    public void rethrow() {
        Throwable first = failure;
        if (first != null) {
            throw unchecked(first);
        }
    }

    /** Throws the failure if it is an Error. Otherwise returns it as a RuntimeException for the caller to throw. */
    public static RuntimeException unchecked(Throwable caught) {
        if (caught instanceof Error error) {
            throw error;
        }
        return (RuntimeException) caught;
    }
}
