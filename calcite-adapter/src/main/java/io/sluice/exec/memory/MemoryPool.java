package io.sluice.exec.memory;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Counts what all the queries of one runtime hold. Each query draws on it through its own {@link MemoryBudget}. */
public final class MemoryPool {
    private static final long HEAP_PER_PERMIT = 128 << 20;

    /** The bytes that operators have reserved. */
    final Ledger reserved = new Ledger();

    /** Counts threads, not bytes: the base threads of the queries that fill buffers. */
    final Ledger baseThreads = new Ledger();

    /** The bytes in the buffers of the jobs that have more than the base threads. */
    final Ledger threadBuffers = new Ledger();

    /** The bytes set aside for copies of long rows; see {@link MemoryBudget#admitLongRows}. */
    final Ledger longRows = new Ledger();

    /** See {@link AdmissionPermit}. */
    final Semaphore permits =
            new Semaphore((int) Math.max(2, Runtime.getRuntime().maxMemory() / HEAP_PER_PERMIT), true);

    final Borrower borrower;

    private final Ledger spilled = new Ledger();
    private @Nullable SlabPool slabs;

    /** A cache that uses the memory that no query needs. */
    public interface Borrower {
        /** Is told how many bytes are left whenever a query takes more. */
        void shrinkTo(long bytes);
    }

    public MemoryPool(Borrower borrower) {
        this.borrower = borrower;
    }

    /** The bytes in temporary files. */
    public Ledger spilled() {
        return spilled;
    }

    public synchronized SlabPool slabs() {
        if (slabs == null) {
            slabs = new SlabPool();
        }
        return slabs;
    }
}
