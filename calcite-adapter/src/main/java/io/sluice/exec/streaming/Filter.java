package io.sluice.exec.streaming;

import io.sluice.column.DataType;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.source.MappedSource;
import java.util.List;

/** The rows where a condition is true. */
public record Filter(Operator input, Expression condition) implements SingleInputOperator {
    @Override
    public String describe() {
        return "Filter " + condition;
    }

    @Override
    public Source open(Execution execution) {
        List<DataType> types = types();
        return new MappedSource(execution.open(input), () -> new Selector(condition, types)::apply);
    }
}
