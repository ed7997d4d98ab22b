package io.sluice.exec;

import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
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
