package io.sluice.exec.memory;

import org.jspecify.annotations.Nullable;

/**
 * Decides how many threads may work on one job. Every thread needs buffers of its own, so the threads report what they
 * hold, and the job gets as many threads as the {@linkplain MemoryBudget#threadAllowance allowance} has room for.
 *
 * <p>A job may have {@link #BASE_THREADS} threads without asking. With more, it draws on the allowance, which is apart
 * from the memory that operators reserve. More processors therefore take nothing away from what a query needs.
 */
public final class ThreadQuota implements AutoCloseable {
    /** The budget leaves a margin for the buffers of this many threads of each query. */
    public static final int BASE_THREADS = 2;

    /** A job whose buffers are larger than this, as with very long rows, runs on one thread. */
    private static final long LARGEST_BASE_BYTES = Runtime.getRuntime().maxMemory() / 10;

    /** What a thread is taken to need until the first one has reported. Few need more. */
    private static final long UNMEASURED_BYTES = 32 << 20;

    private final Ledger buffers;
    private final int wanted;
    private final long allowance;
    /** Null if the job wants only one thread. */
    private final Ledger.@Nullable Account account;

    private volatile int threads;
    private volatile long largestBytes;
    private volatile long heldBytes;

    public ThreadQuota(MemoryBudget memory, int wanted) {
        this.wanted = wanted;
        buffers = memory.pool().threadBuffers;
        allowance = memory.threadAllowance();
        account = wanted > 1 ? buffers.open(this) : null;
        // No memory is taken until a thread reports. Otherwise a result of which only the first page is read would keep
        // threads from other queries.
        threads = account == null ? 1 : Math.max(BASE_THREADS, threadsThatFit(UNMEASURED_BYTES));
    }

    /** The threads that may work at present. If there are more, some should stop at the end of their morsels. */
    public int threads() {
        return threads;
    }

    /** Whether the number of threads can change. If not, there is no need to {@link #report}. */
    public boolean isElastic() {
        return account != null;
    }

    /** Records the bytes that one thread holds. Every thread is expected to need as much as the largest report. */
    public void report(long bytes) {
        long each = Math.max(1, bytes);
        if (account != null && (each > largestBytes || threadsThatFit(largestBytes) > threads)) {
            grant(account, each);
        }
    }

    @Override
    public synchronized void close() {
        if (account != null) {
            account.empty();
            heldBytes = 0;
        }
    }

    private int threadsThatFit(long bytesEach) {
        int fewest = bytesEach > LARGEST_BASE_BYTES ? 1 : BASE_THREADS;
        return Math.clamp((allowance - buffers.total() + heldBytes) / bytesEach, fewest, wanted);
    }

    private synchronized void grant(Ledger.Account held, long reported) {
        largestBytes = Math.max(largestBytes, reported);
        int granted;
        long bytes;
        do {
            granted = threadsThatFit(largestBytes);
            bytes = granted > BASE_THREADS ? granted * largestBytes : 0;
        } while (!held.tryAdd(bytes - heldBytes, allowance));
        heldBytes = bytes;
        threads = granted;
    }
}
