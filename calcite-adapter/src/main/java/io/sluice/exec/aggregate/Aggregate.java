package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import java.util.List;

/**
 * One row for each distinct value of the key columns: the keys, then the calls' results. With no keys there is always
 * exactly one row; with no calls this is DISTINCT. Groups come in an order that depends only on the input.
 */
public record Aggregate(Operator input, List<Integer> keys, List<AggregateCall> calls) implements SingleInputOperator {
    @Override
    public List<DataType> types() {
        List<DataType> inputTypes = input.types();
        return ColumnLists.concat(
                ColumnLists.pick(inputTypes, keys),
                calls.stream().map(call -> call.resultType(inputTypes)).toList());
    }

    @Override
    public String describe() {
        return "Aggregate" + (keys.isEmpty() ? "" : " by [" + ColumnLists.describe(keys) + "]")
                + (calls.isEmpty() ? "" : " " + calls);
    }

    @Override
    public Source open(Execution execution) {
        List<SortedAggregation> sorts = SortedAggregation.of(execution, this);
        if (sorts.size() == 1 && sorts.getFirst().givesAll()) {
            execution.drain(input, sorts.getFirst()::newSink);
            return sorts.getFirst().result();
        }
        return HashAggregation.run(execution, this, sorts);
    }
}
