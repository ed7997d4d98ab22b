package io.sluice.engine;

import io.sluice.column.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of one run of a statement, read batch by batch by one thread. */
public interface Rows extends AutoCloseable {
    List<ResultColumn> columns();

    /** The next batch, never an empty one, or null at the end. It lasts until the next call. */
    @Nullable
    Batch next();

    /** The warnings raised since the last call. */
    List<String> takeWarnings();

    /** Stops the run and releases what it holds. Any thread may call it, also during {@link #next} and twice. */
    @Override
    void close();
}
