package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Source;
import io.sluice.exec.sort.SortedRuns;
import io.sluice.exec.sort.Stretches;
import java.util.ArrayList;
import java.util.List;

/** Runs an {@link Aggregate} with a call that needs whole groups, by sorting the rows on the keys. */
final class SortedAggregation {
    private SortedAggregation() {}

    static Source run(Execution execution, Aggregate aggregate) {
        List<DataType> inputTypes = aggregate.input().types();
        List<SortKey> order = aggregate.keys().stream().map(SortKey::ascending).toList();
        SortedRuns runs = new SortedRuns(execution, inputTypes, order).fill(execution.open(aggregate.input()));
        return runs.ranges(
                order.size(),
                aggregate.types(),
                "the rows of one group of " + aggregate.calls(),
                () -> rows -> aggregate(aggregate, inputTypes, rows));
    }

    private static Batch aggregate(Aggregate aggregate, List<DataType> inputTypes, Batch rows) {
        List<Integer> keys = aggregate.keys();
        Stretches groups = Stretches.of(rows, keys);
        int groupCount = keys.isEmpty() ? 1 : groups.count();
        List<Vector> columns = new ArrayList<>();
        for (int key : keys) {
            Vector column = Vector.create(inputTypes.get(key));
            rows.gather(key, groups.starts(), groupCount, column);
            columns.add(column);
        }
        for (AggregateCall call : aggregate.calls()) {
            columns.add(WholeGroups.evaluate(call, inputTypes, rows, groups.numbers(), groupCount));
        }
        return new VectorBatch(groupCount, columns.toArray(Vector[]::new));
    }
}
