package io.sluice.exec;

import io.sluice.catalog.Runtimes;
import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.column.VectorBatch;
import io.sluice.exec.source.TaskSource;
import java.util.ArrayList;
import java.util.List;

/** Builds and runs plans for tests. */
final class Plans {
    private Plans() {}

    /** Rows in morsels of the given size. */
    record Morsels(List<DataType> types, List<List<Object>> rows, int morselRows) implements Operator {
        @Override
        public List<Operator> inputs() {
            return List.of();
        }

        @Override
        public String describe() {
            return "Morsels";
        }

        @Override
        public Source open(Execution execution) {
            return new TaskSource(
                    (rows.size() + morselRows - 1) / morselRows,
                    types,
                    () -> morsel -> VectorBatch.of(
                            types, rows.subList(morsel * morselRows, Math.min(rows.size(), (morsel + 1) * morselRows))),
                    () -> {});
        }
    }

    static List<List<Object>> run(Operator plan, int threads, long memory) {
        List<List<Object>> rows = new ArrayList<>();
        try (ResultStream stream = new ResultStream(Runtimes.newExecution(threads, memory), plan)) {
            for (Batch batch = stream.next(); batch != null; batch = stream.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    List<Object> values = new ArrayList<>();
                    for (int column = 0; column < batch.width(); column++) {
                        values.add(Values.get(batch.column(column), row));
                    }
                    rows.add(values);
                }
            }
        }
        return rows;
    }
}
