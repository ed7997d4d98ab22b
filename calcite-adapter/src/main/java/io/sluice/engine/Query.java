package io.sluice.engine;

import io.sluice.column.DataType;
import io.sluice.exec.task.Cancellation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed statement that can run many times. Every run sees the files as they are then. */
public interface Query {
    /** The result's columns, from sampled types if the files have not been read through yet. */
    List<ResultColumn> columns();

    /** The types that the {@code ?} parameters take from their places in the statement. */
    List<DataType> parameterTypes();

    /**
     * Runs the statement until its first rows are ready.
     *
     * @param parameters nulls, or objects of the classes that {@link io.sluice.column.Values} lists, as the user gave
     *     them; they are converted here, never with loss
     * @param maxRows the most rows to return, or 0 for all
     * @return the rows, or null for a statement that has no result, such as CREATE VIEW
     */
    @Nullable
    Rows execute(List<@Nullable Object> parameters, long maxRows, Cancellation cancellation);
}
