package io.sluice.exec;

import io.sluice.column.DataType;
import java.util.List;

/** The rows where a condition is true. */
public record Filter(Operator input, Expression condition) implements UnaryStep {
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
