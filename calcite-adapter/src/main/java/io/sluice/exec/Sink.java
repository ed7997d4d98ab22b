package io.sluice.exec;

import io.sluice.column.Batch;

/** Takes in one thread's share of a {@link Source}. */
public interface Sink {
    /**
     * Takes a batch, which lasts only for the call.
     *
     * @param position a number for the batch's first row; the next rows have the next numbers. Positions rise with the
     *     order of the source's rows, but have gaps.
     */
    void accept(Batch batch, long position);

    /** Called on the same thread after its last batch, if nothing failed. */
    default void finish() {}
}
