package io.sluice.exec.window;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.sort.SortedRuns;
import java.util.List;

/**
 * The input's columns, then one for each call. Rows come out sorted by partition, then in the window's order. The input
 * may be of any size, and so may a partition if the calls have a {@link Reach}; otherwise it must fit in memory.
 */
public record Window(Operator input, List<Integer> partitionKeys, List<SortKey> order, List<WindowCall> calls)
        implements SingleInputOperator {
    @Override
    public List<DataType> types() {
        List<DataType> inputTypes = input.types();
        return ColumnLists.concat(
                inputTypes,
                calls.stream().map(call -> call.resultType(inputTypes)).toList());
    }

    @Override
    public String describe() {
        return "Window " + calls
                + (partitionKeys.isEmpty() ? "" : " partition by [" + ColumnLists.describe(partitionKeys) + "]")
                + (order.isEmpty() ? "" : " order by " + order);
    }

    @Override
    public Source open(Execution execution) {
        List<SortKey> keys = ColumnLists.concat(
                partitionKeys.stream().map(SortKey::ascending).toList(), order);
        return WindowMorsels.of(
                execution, this, new SortedRuns(execution, input.types(), keys).fill(execution.open(input)));
    }
}
