package io.sluice.exec.sort;

import io.sluice.column.SortKey;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import java.util.List;

/** All rows in the order of some keys. */
public record Sort(Operator input, List<SortKey> keys) implements SingleInputOperator {
    @Override
    public String describe() {
        return "Sort " + keys;
    }

    @Override
    public Source open(Execution execution) {
        return new SortedRuns(execution, types(), keys)
                .fill(execution.open(input))
                .rows();
    }
}
