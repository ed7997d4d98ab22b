package io.sluice.exec;

import org.jspecify.annotations.Nullable;

/**
 * Decides how many threads may work on one job. Every thread needs buffers of its own, so the threads report what they
 * hold, and the job gets as many threads as the {@linkplain MemoryBudget#threadAllowance allowance} has room for.
 *
 * <p>Every job may have {@link #BASE_THREADS} threads. All further ones draw on the allowance, which is apart from the
 * memory that operators reserve. More processors therefore take nothing away from what a query needs.
 */
final class ThreadQuota implements AutoCloseable {
    /** The budget leaves a margin for the buffers of this many threads of each query. */
    static final int BASE_THREADS = 2;

    /** What a thread is taken to need until the first one has reported. Few need more. */
    private static final long UNMEASURED_BYTES = 32 << 20;

    /** The buffers of all jobs in the JVM that have more than the base threads. */
    private static final Ledger BUFFERS = new Ledger();

    private final int wanted;
    private final long allowance;
    /** Null if the job wants no more than the base threads. */
    private final Ledger.@Nullable Account account;

    private volatile int threads;
    private volatile long largestBytes;
    private long heldBytes;

    ThreadQuota(MemoryBudget memory, int wanted) {
        this.wanted = wanted;
        allowance = memory.threadAllowance();
        threads = Math.clamp(wanted, 1, BASE_THREADS);
        account = wanted > BASE_THREADS ? BUFFERS.open(this) : null;
        grant();
    }

    /** The bytes of the allowance that are in use. */
    static long totalBytes() {
        return BUFFERS.total();
    }

    /** The threads that may work at present. If there are more, some should stop at the end of their morsels. */
    int threads() {
        return threads;
    }

    /** Whether the number of threads can change. If not, there is no need to {@link #report}. */
    boolean isElastic() {
        return account != null;
    }

    /** Records the bytes that one thread holds. Every thread is expected to need as much as the largest report. */
    void report(long bytes) {
        if (bytes > largestBytes || threads < wanted) {
            synchronized (this) {
                largestBytes = Math.max(largestBytes, Math.max(1, bytes));
                grant();
            }
        }
    }

    @Override
    public synchronized void close() {
        if (account != null) {
            account.empty();
            heldBytes = 0;
        }
    }

    private synchronized void grant() {
        if (account == null) {
            return;
        }
        long each = largestBytes > 0 ? largestBytes : UNMEASURED_BYTES;
        int granted;
        long bytes;
        do {
            granted = Math.clamp((allowance - BUFFERS.total() + heldBytes) / each, BASE_THREADS, wanted);
            bytes = granted > BASE_THREADS ? granted * each : 0;
        } while (!account.tryAdd(bytes - heldBytes, allowance));
        heldBytes = bytes;
        threads = granted;
    }
}
