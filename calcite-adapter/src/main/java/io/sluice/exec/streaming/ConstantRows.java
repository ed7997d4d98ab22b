package io.sluice.exec.streaming;

import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.Source;
import io.sluice.exec.source.TaskSource;
import java.util.List;

/** Rows that are known before the query runs. */
public record ConstantRows(List<DataType> types, VectorBatch rows) implements Operator {
    @Override
    public List<Operator> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "Values rows=" + rows.size();
    }

    @Override
    public Source open(Execution execution) {
        return TaskSource.of(types, List.of(rows));
    }
}
