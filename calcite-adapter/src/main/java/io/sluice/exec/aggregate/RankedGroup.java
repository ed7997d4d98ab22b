package io.sluice.exec.aggregate;

import io.sluice.column.Batch;

/** The rows of one group that have a value, in order. They need not all be at hand at once. */
interface RankedGroup {
    long size();

    /** Brings the row with a rank, counted from 0, into {@link #rows}, and returns its number there. */
    int seek(long rank);

    /** The rows at hand, which last until the next seek. */
    Batch rows();

    /** Whether a row after the first has the same value as the one before it. It may seek. */
    boolean repeats(long rank);
}
