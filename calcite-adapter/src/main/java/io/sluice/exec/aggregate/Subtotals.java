package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.PositionedBatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Grouping sets for {@linkplain AggregateCall#isMergeable mergeable} calls. The rows are grouped once, by all the keys,
 * and the states of those groups are then merged once for each set. A row of the result has the keys, NULL where its set
 * leaves them out, then the set's number, then the calls' results.
 *
 * @param sets for each set, the places in {@code keys} of its own
 */
public record Subtotals(Operator input, List<Integer> keys, List<List<Integer>> sets, List<AggregateCall> calls)
        implements SingleInputOperator {
    @Override
    public List<DataType> types() {
        List<DataType> types = new ArrayList<>(new Aggregate(input, keys, calls).types());
        types.add(keys.size(), DataType.BIGINT);
        return types;
    }

    @Override
    public String describe() {
        return new Aggregate(input, keys, calls).describe() + " in sets " + sets;
    }

    @Override
    public Source open(Execution execution) {
        List<DataType> rows = PositionedBatch.types(input.types());
        List<AggregatePlan> recipes = calls.stream()
                .map(call -> AggregatePlan.of(call, calls, rows, 0))
                .toList();
        ParallelGroups finest = new ParallelGroups(execution, new Grouping(List.of(rows), List.of(keys), recipes));
        execution.drain(input, () -> finest.newSink(0));

        Grouping bySet = new Grouping(
                List.of(ColumnLists.concat(rows, List.of(DataType.BIGINT))),
                List.of(ColumnLists.concat(keys, List.of(rows.size()))),
                recipes);
        ParallelGroups all = new ParallelGroups(execution, bySet);
        try (Source groups = finest.stored()) {
            execution.drain(groups, () -> new Copier(execution, all.newSink(ParallelGroups.STORED)));
        }
        // A grand total exists even without rows.
        VectorBatch blank = new GroupTable(new Grouping(List.of(rows), List.of(List.of()), recipes)).stored();
        ((LongVector) blank.column(0)).set(0, Long.MAX_VALUE);
        Copier grandTotals = new Copier(execution, all.newSink(ParallelGroups.STORED));
        for (int set = 0; set < sets.size(); set++) {
            if (sets.get(set).isEmpty()) {
                grandTotals.copy(blank, 0, set);
            }
        }
        return all.resultByPositionAnd(keys.size());
    }

    /** Hands on stored groups once for each set, on one thread. */
    private final class Copier implements Sink {
        private final Execution execution;
        private final Sink target;
        private final Vector[] absentKeys = Vector.create(ColumnLists.pick(input.types(), keys));
        private final LongVector setNumbers = new LongVector(DataType.BIGINT);

        Copier(Execution execution, Sink target) {
            this.execution = execution;
            this.target = target;
        }

        @Override
        public void accept(Batch groups, long position) {
            for (int set = 0; set < sets.size(); set++) {
                execution.checkCancelled();
                copy(groups, keys.size(), set);
            }
        }

        @Override
        public void finish() {
            target.finish();
        }

        @Override
        public long bufferBytes() {
            return target.bufferBytes();
        }

        void copy(Batch groups, int positionColumn, int set) {
            int size = groups.size();
            List<Vector> columns = new ArrayList<>();
            for (int key = 0; key < keys.size(); key++) {
                columns.add(sets.get(set).contains(key) ? groups.column(key) : allNull(absentKeys[key], size));
            }
            setNumbers.reset(size);
            Arrays.fill(setNumbers.values(), 0, size, set);
            columns.add(setNumbers);
            for (int column = positionColumn; column < groups.width(); column++) {
                columns.add(groups.column(column));
            }
            target.accept(new VectorBatch(size, columns.toArray(Vector[]::new)), 0);
        }
    }

    private static Vector allNull(Vector vector, int size) {
        if (vector.size() != size) {
            vector.reset(size);
            for (int row = 0; row < size; row++) {
                vector.setNull(row);
            }
        }
        return vector;
    }
}
