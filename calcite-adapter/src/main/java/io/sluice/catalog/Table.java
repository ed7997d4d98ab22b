package io.sluice.catalog;

import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.streaming.Limit;
import io.sluice.profile.ColumnStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table as one {@link Snapshot} sees it. */
public interface Table {
    String schema();

    String name();

    /** The columns, hidden ones last. Their names differ in more than letter case. */
    List<Column> columns();

    double rowEstimate();

    /** The size of its files. */
    long bytes();

    /** Estimates for a column. The first call reads a sample. */
    ColumnStatistics statistics(int column);

    /**
     * Equal for two snapshots' tables while their names, columns and types are, so that a logical plan can be reused.
     */
    default Object identity() {
        return List.of(schema(), name(), columns());
    }

    /**
     * Makes an operator that reads the files as they were in this snapshot, so every run needs a new one. Start the plan
     * that holds it with {@link Proof#start}, within {@link Proof#retry}.
     *
     * @param read positions in {@link #columns()}
     * @param filter a condition over the read columns, numbered by their place in {@code read}
     * @param output the read columns to produce, numbered likewise
     * @param limit the most rows to produce, or {@link Limit#ALL}
     */
    Operator scan(List<Integer> read, @Nullable Expression filter, List<Integer> output, long limit);
}
