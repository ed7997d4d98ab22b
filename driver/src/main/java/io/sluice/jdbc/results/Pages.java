package io.sluice.jdbc.results;

import io.sluice.column.Batch;
import org.jspecify.annotations.Nullable;

/** The batches of a result, found by row number. They fail with the engine's unchecked exceptions. */
public interface Pages {
    /** A batch, and the number of rows before it. */
    record Page(Batch batch, long start) {
        long end() {
            return start + batch.size();
        }
    }

    /** The page with a row, counted from zero, or null if the result has no such row. */
    @Nullable
    Page find(long row);

    /** The rows fetched so far: all of them once {@link #find} has returned null. */
    long fetchedRows();

    /** Whether {@link #find} can go back to earlier pages. */
    boolean isScrollable();

    /** Any thread may call this, also during {@link #find} and twice. */
    void close();
}
