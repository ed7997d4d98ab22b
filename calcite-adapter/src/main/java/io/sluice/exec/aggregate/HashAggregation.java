package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.exec.Execution;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.PositionedBatch;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs an {@link Aggregate} in hash tables, reading the input once. For a DISTINCT call, a second table finds the
 * distinct pairs of key and argument, and those are then aggregated as a further input, called a feed. Calls that need
 * a whole group at once, such as MEDIAN, are computed by sorting, and their results arrive as feeds too.
 */
final class HashAggregation {
    private HashAggregation() {}

    /** The values that some DISTINCT calls share. */
    private record DistinctSet(List<Integer> arguments, int filterColumn) {}

    static Source run(Execution execution, Aggregate aggregate, List<SortedAggregation> sorts) {
        List<DataType> inputTypes = aggregate.input().types();
        List<DataType> positioned = PositionedBatch.types(inputTypes);
        List<Integer> keys = aggregate.keys();
        List<DistinctSet> sets = new ArrayList<>();
        List<ParallelGroups> distinctGroups = new ArrayList<>();
        List<List<DataType>> feedTypes = new ArrayList<>(List.of(positioned));
        List<List<Integer>> feedKeys = new ArrayList<>(List.of(keys));
        for (SortedAggregation sort : sorts) {
            feedTypes.add(PositionedBatch.types(sort.types()));
            feedKeys.add(ColumnLists.range(0, keys.size()));
        }
        int firstSetFeed = feedTypes.size();
        List<AggregateCall> running =
                aggregate.calls().stream().filter(call -> !call.needsSorting()).toList();
        List<AggregatePlan> recipes = new ArrayList<>();
        for (AggregateCall call : aggregate.calls()) {
            if (call.needsSorting()) {
                recipes.add(sortedResult(call, sorts, feedTypes));
                continue;
            }
            if (!call.distinct()) {
                recipes.add(AggregatePlan.of(call, running, positioned, 0));
                continue;
            }
            DistinctSet set = new DistinctSet(call.arguments(), call.filterColumn());
            List<Integer> columns = ColumnLists.concat(keys, call.arguments());
            if (!sets.contains(set)) {
                sets.add(set);
                distinctGroups.add(
                        new ParallelGroups(execution, new Grouping(List.of(positioned), List.of(columns), List.of())));
                feedTypes.add(PositionedBatch.types(ColumnLists.pick(inputTypes, columns)));
                feedKeys.add(ColumnLists.range(0, keys.size()));
            }
            int feed = firstSetFeed + sets.indexOf(set);
            List<Integer> arguments = ColumnLists.range(keys.size(), columns.size());
            recipes.add(AggregatePlan.of(
                    AggregateCall.of(call.function(), arguments.toArray(Integer[]::new)),
                    List.of(),
                    feedTypes.get(feed),
                    feed));
        }

        ParallelGroups groups = new ParallelGroups(execution, new Grouping(feedTypes, feedKeys, recipes));
        execution.drain(aggregate.input(), () -> {
            List<Sink> sinks = new ArrayList<>(List.of(groups.newSink(0)));
            for (int set = 0; set < sets.size(); set++) {
                sinks.add(filtered(
                        distinctGroups.get(set).newSink(0), sets.get(set).filterColumn(), inputTypes));
            }
            sorts.forEach(sort -> sinks.add(filtered(sort.newSink(), sort.filterColumn(), inputTypes)));
            return sinks.size() == 1 ? sinks.getFirst() : Sink.all(sinks);
        });
        for (int sort = 0; sort < sorts.size(); sort++) {
            int feed = sort + 1;
            try (Source results = sorts.get(sort).result()) {
                execution.drain(results, () -> groups.newSink(feed));
            }
        }
        for (int set = 0; set < sets.size(); set++) {
            int feed = firstSetFeed + set;
            try (Source values = distinctGroups.get(set).result(false)) {
                execution.drain(values, () -> groups.newSink(feed));
            }
        }
        return groups.result(true);
    }

    /** A recipe that copies a call's result from its sort, which gives at most one row for each group. */
    private static AggregatePlan sortedResult(
            AggregateCall call, List<SortedAggregation> sorts, List<List<DataType>> feedTypes) {
        int sort = 0;
        while (sorts.get(sort).columnOf(call) < 0) {
            sort++;
        }
        AggregateCall result =
                AggregateCall.of(AggregateFunction.ANY_VALUE, sorts.get(sort).columnOf(call));
        return AggregatePlan.of(result, List.of(), feedTypes.get(sort + 1), sort + 1);
    }

    private static Sink filtered(Sink sink, int filterColumn, List<DataType> types) {
        RowChoice.Chooser chooser = new RowChoice.Chooser(new RowChoice(filterColumn, List.of()), types);
        return sink.after(chooser::choose);
    }
}
