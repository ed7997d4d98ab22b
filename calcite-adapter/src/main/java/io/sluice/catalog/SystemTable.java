package io.sluice.catalog;

import io.sluice.catalog.scan.Pruning;
import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.Source;
import io.sluice.exec.source.TaskSource;
import io.sluice.exec.streaming.Filter;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.streaming.Project;
import io.sluice.profile.ColumnStatistics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A table with some rows about each schema, or about each table. Its first columns are that one's name, and a filter on
 * them spares the others from being read.
 *
 * @param tables lists the tables of a schema; null if the rows are about the schemas themselves
 * @param rowsAbout gives the other columns, for the name of a schema or for those of a schema and a table
 */
public record SystemTable(
        String schema,
        String name,
        List<Column> columns,
        Supplier<List<String>> schemas,
        @Nullable Function<String, List<String>> tables,
        BiFunction<List<String>, Execution, List<List<@Nullable Object>>> rowsAbout)
        implements Table {
    private static final int GUESSED_ROWS = 100;

    @Override
    public double rowEstimate() {
        return GUESSED_ROWS;
    }

    @Override
    public long bytes() {
        return 0;
    }

    @Override
    public ColumnStatistics statistics(int column) {
        return new ColumnStatistics(GUESSED_ROWS, 0, Double.NaN, Double.NaN);
    }

    @Override
    public Operator scan(List<Integer> read, @Nullable Expression filter, List<Integer> output, long limit) {
        Operator rows = new Rows(this, read, filter);
        Operator projected = Project.columns(filter == null ? rows : new Filter(rows, filter), output);
        return limit == Limit.ALL ? projected : new Limit(projected, 0, limit);
    }

    private List<List<@Nullable Object>> rows(List<String> listed, List<Integer> read, Execution execution) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        try {
            for (List<@Nullable Object> about : rowsAbout.apply(listed, execution)) {
                List<@Nullable Object> row = new ArrayList<>();
                read.forEach(column ->
                        row.add(column < listed.size() ? listed.get(column) : about.get(column - listed.size())));
                rows.add(row);
            }
        } catch (SluiceException e) {
            leaveOut(listed.getLast(), e, execution);
        }
        return rows;
    }

    /** What cannot be read spoils no other table's rows. */
    private void leaveOut(String what, SluiceException failure, Execution execution) {
        if (failure.code() == ErrorCode.CANCELLED || failure.code() == ErrorCode.TIMED_OUT) {
            throw failure;
        }
        execution.warn(schema + "." + name + " leaves out " + what + ": " + failure.getMessage());
    }

    private List<List<String>> listedTables(Execution execution) {
        List<List<String>> listed = new ArrayList<>();
        for (String owner : schemas.get()) {
            try {
                if (tables == null) {
                    listed.add(List.of(owner));
                } else {
                    tables.apply(owner).forEach(table -> listed.add(List.of(owner, table)));
                }
            } catch (SluiceException e) {
                leaveOut(owner, e, execution);
            }
        }
        return listed;
    }

    private record Rows(
            SystemTable table, List<Integer> read, @Nullable Expression filter) implements Operator {
        @Override
        public List<DataType> types() {
            return read.stream().map(column -> table.columns.get(column).type()).toList();
        }

        @Override
        public List<Operator> inputs() {
            return List.of();
        }

        @Override
        public String describe() {
            return "Scan " + table.schema() + "." + table.name;
        }

        @Override
        public Source open(Execution execution) {
            Map<Integer, Function<List<String>, @Nullable Object>> known = new HashMap<>();
            for (int index = 0; index < read.size(); index++) {
                int column = read.get(index);
                if (column < (table.tables == null ? 1 : 2)) {
                    known.put(index, listed -> listed.get(column));
                }
            }
            List<DataType> types = types();
            List<List<String>> tables = Pruning.of(table.listedTables(execution), filter, types, known)
                    .parts();
            return new TaskSource(
                    tables.size(),
                    types,
                    () -> index -> VectorBatch.of(types, table.rows(tables.get(index), read, execution)),
                    () -> {});
        }
    }
}
