package io.sluice.exec;

import org.jspecify.annotations.Nullable;

/** Keeps, of the failures of several threads, the one earliest in row order, so that errors do not vary with timing. */
final class FirstFailure {
    private volatile @Nullable Throwable failure;
    private long rank;

    synchronized void offer(long rank, Throwable candidate) {
        if (failure == null || rank < this.rank) {
            this.rank = rank;
            failure = candidate;
        }
    }

    boolean exists() {
        return failure != null;
    }

    void rethrow() {
        Throwable first = failure;
        if (first != null) {
            throw unchecked(first);
        }
    }

    /** Returns what was caught as a RuntimeException or Error, or throws it if it is the latter. */
    static RuntimeException unchecked(Throwable caught) {
        if (caught instanceof Error error) {
            throw error;
        }
        return (RuntimeException) caught;
    }
}
