package io.sluice.exec;

import io.sluice.column.Batch;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;

/** Computes an {@link Expression} for one thread, reusing its vectors from batch to batch. */
public interface Evaluator {
    /** One value for each row. The vector is read-only, and lasts until the next call or the end of the batch. */
    Vector evaluate(Batch batch);

    /**
     * For a condition: writes the rows where it is true, in order, and returns how many there are.
     *
     * @param rows has room for the whole batch
     */
    default int select(Batch batch, int[] rows) {
        long[] values = ((LongVector) evaluate(batch)).values();
        int size = batch.size();
        int count = 0;
        for (int row = 0; row < size; row++) {
            rows[count] = row;
            count += (int) values[row];
        }
        return count;
    }
}
