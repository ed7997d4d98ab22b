package io.sluice.exec.memory;

import io.sluice.column.Batch;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One query's share of a {@link MemoryPool}. Operators ask before they grow. Those that are refused spill, which is to
 * move rows to a temporary file, or fail.
 */
public final class MemoryBudget {
    /** Leaves the host most of its heap, and the collector room to work. */
    public static final long DEFAULT_LIMIT = Runtime.getRuntime().maxMemory() / 5 * 2;

    /** About what a thread holds for reading, sorting and handing on batches. */
    public static final long BYTES_PER_THREAD = 2 << 20;

    /** The copies of a row that is longer than this are counted; see {@link #admitLongRows}. */
    public static final int LONG_ROW_BYTES = 1 << 18;

    /** About how many of a query's buffers may each hold a long row while it sorts, groups or joins. */
    private static final int COPIES_OF_LONG_ROW = 12;

    /** The part of the heap, beside the limit, that those copies may take in all queries together. */
    private static final long LONG_ROW_ALLOWANCE = Runtime.getRuntime().maxMemory() / 2;

    /**
     * The heap outside the budget has room for the buffers of this many threads, which is the base threads of two
     * queries.
     */
    private static final int THREADS_IN_MARGIN = 2 * ThreadQuota.BASE_THREADS;

    /** A query that wants no more than this never waits for its {@link AdmissionPermit}. */
    private static final long SMALL_BYTES = 1 << 20;

    private final MemoryPool pool;
    private final long limit;
    private final AdmissionPermit permit;
    private final Ledger.Account account;
    private final Ledger.Account working;
    private final Ledger.Account longRows;
    private final AtomicBoolean counted = new AtomicBoolean();
    private final Queue<Reservation> reservations = new ConcurrentLinkedQueue<>();
    private long longestRow;

    /** The query may take memory until all the pool's queries hold {@code limit} bytes between them. */
    public MemoryBudget(MemoryPool pool, long limit, AdmissionPermit permit) {
        this.pool = pool;
        account = pool.reserved.open(this);
        longRows = pool.longRows.open(this);
        working = pool.baseThreads.open(this);
        this.permit = permit;
        this.limit = limit;
    }

    public MemoryPool pool() {
        return pool;
    }

    public long limit() {
        return limit;
    }

    /** The bytes that no query holds or needs at present. */
    public long unused() {
        return spare() - pool.reserved.total() - pool.threadBuffers.total() - pool.longRows.total();
    }

    /** The bytes that operators could still reserve for what cannot spill. */
    public long unreserved() {
        return limit - pool.reserved.total();
    }

    /** The memory, beside the limit, for the buffers of all jobs that run on more than the base threads. */
    public long threadAllowance() {
        return limit / 4;
    }

    /** An empty reservation, which ends with the query at the latest. */
    public Reservation newReservation() {
        Reservation reservation = new Reservation();
        reservations.add(reservation);
        return reservation;
    }

    /** One thread's share for buffers. It shrinks as more queries want one, so that there is always room for all. */
    public long workingBytes(int threads) {
        if (!counted.getAndSet(true)) {
            working.tryAdd(threads, Long.MAX_VALUE);
        }
        return limit / (10L * threads + 4 * Math.max(0, pool.baseThreads.total() - threads));
    }

    /**
     * The limit that applies now. It falls when so many queries run that the heap outside the budget cannot hold the
     * buffers of their threads.
     */
    private long spare() {
        return limit
                - Math.min(limit / 3 * 2, BYTES_PER_THREAD * Math.max(0, pool.baseThreads.total() - THREADS_IN_MARGIN));
    }

    /**
     * Sets memory aside for the copies of long rows until the query ends, or fails the query if there is none. Every
     * buffer must take one row however short memory is, so spilling does not help with such rows.
     */
    public void admitLongRows(Batch batch) {
        long bytes = 0;
        for (int column = 0; column < batch.width(); column++) {
            bytes += longestText(batch.column(column));
        }
        if (bytes > LONG_ROW_BYTES) {
            admitRow(bytes);
        }
    }

    /** The bytes of a column's longest value, or 0 if it is not text. */
    public static int longestText(Vector values) {
        int longest = 0;
        if (values instanceof StringVector strings) {
            for (int row = 0; row < strings.size(); row++) {
                longest = Math.max(longest, strings.length(row));
            }
        }
        return longest;
    }

    private synchronized void admitRow(long bytes) {
        if (bytes <= longestRow) {
            return;
        }
        if (!longRows.tryAdd(COPIES_OF_LONG_ROW * (bytes - longestRow), LONG_ROW_ALLOWANCE)) {
            throw new SluiceException(
                    ErrorCode.OUT_OF_MEMORY,
                    "There is not enough memory to sort, group or join a row of " + (bytes >> 10)
                            + " KB. The longest such rows of all running queries may add up to "
                            + ((LONG_ROW_ALLOWANCE / COPIES_OF_LONG_ROW) >> 10)
                            + " KB. Raise Java's -Xmx, or leave out or shorten the long columns.");
        }
        longestRow = bytes;
    }

    public void releaseAll() {
        counted.set(true);
        working.empty();
        longRows.empty();
        reservations.forEach(Reservation::release);
    }

    /** The bytes that one part of an operator holds. One thread uses it at a time. */
    public final class Reservation {
        private long bytes;

        private Reservation() {}

        /**
         * Sets the bytes held, and returns true. Returns false if that would use the last quarter of the budget, which
         * is kept for data that cannot spill.
         */
        public boolean tryResize(long wanted) {
            return tryResize(wanted, spare() / 4 * 3);
        }

        /** Sets the bytes held for rows that could as well be on disk. They get only half of the budget. */
        public boolean tryKeep(long wanted) {
            return tryResize(wanted, spare() / 2);
        }

        private boolean tryResize(long wanted, long ceiling) {
            long more = wanted - bytes;
            if (more > 0 && wanted > SMALL_BYTES && spare() < limit / 4 * 3) {
                permit.await();
            }
            if (!account.tryAdd(more, ceiling)) {
                return false;
            }
            if (more > 0) {
                pool.borrower.shrinkTo(unused());
            }
            bytes = wanted;
            return true;
        }

        /** Like {@link #tryResize(long)}, but may use the whole budget. */
        public boolean tryResizeToLimit(long wanted) {
            return tryResize(wanted, limit);
        }

        /** Sets the bytes held for what cannot spill. If there is no room, the query fails and names the purpose. */
        public void resize(long wanted, String purpose) {
            if (!tryResizeToLimit(wanted)) {
                throw new SluiceException(
                        ErrorCode.OUT_OF_MEMORY,
                        "There is not enough memory for " + purpose + ": it needs more than " + (wanted >> 20)
                                + " MB, and all queries together may use " + (limit >> 20)
                                + " MB. Raise the memory setting or Java's -Xmx, or narrow the query.");
            }
        }

        public void release() {
            tryResize(0);
        }
    }
}
