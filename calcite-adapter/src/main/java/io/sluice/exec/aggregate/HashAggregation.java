package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.exec.Columns;
import io.sluice.exec.Execution;
import io.sluice.exec.PositionedBatch;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs an {@link Aggregate} whose calls all have running states. For DISTINCT calls, the one pass over the input also
 * groups by the keys and the arguments together; those groups are then fed to the calls as further input.
 */
final class HashAggregation {
    private HashAggregation() {}

    /** The values that some DISTINCT calls share. */
    private record DistinctSet(List<Integer> arguments, int filterColumn) {}

    static Source run(Execution execution, Aggregate aggregate) {
        List<DataType> inputTypes = aggregate.input().types();
        List<DataType> positioned = PositionedBatch.types(inputTypes);
        List<Integer> keys = aggregate.keys();
        List<DistinctSet> sets = new ArrayList<>();
        List<ParallelGroups> distinctGroups = new ArrayList<>();
        List<List<DataType>> feedTypes = new ArrayList<>(List.of(positioned));
        List<List<Integer>> feedKeys = new ArrayList<>(List.of(keys));
        List<Recipe> recipes = new ArrayList<>();
        for (AggregateCall call : aggregate.calls()) {
            if (!call.distinct()) {
                recipes.add(Recipe.of(call, aggregate.calls(), positioned, 0));
                continue;
            }
            DistinctSet set = new DistinctSet(call.arguments(), call.filterColumn());
            List<Integer> columns = Columns.concat(keys, call.arguments());
            if (!sets.contains(set)) {
                sets.add(set);
                distinctGroups.add(
                        new ParallelGroups(execution, new Grouping(List.of(positioned), List.of(columns), List.of())));
                feedTypes.add(PositionedBatch.types(Columns.pick(inputTypes, columns)));
                feedKeys.add(Columns.range(0, keys.size()));
            }
            int feed = sets.indexOf(set) + 1;
            List<Integer> arguments = Columns.range(keys.size(), columns.size());
            recipes.add(Recipe.of(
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
            return sinks.size() == 1
                    ? sinks.get(0)
                    : (batch, position) -> sinks.forEach(sink -> sink.accept(batch, position));
        });
        for (int set = 0; set < sets.size(); set++) {
            int feed = set + 1;
            try (Source values = distinctGroups.get(set).result(false)) {
                execution.drain(values, () -> groups.newSink(feed));
            }
        }
        return groups.result(true);
    }

    private static Sink filtered(Sink sink, int filterColumn, List<DataType> types) {
        RowChoice.Chooser chooser = new RowChoice.Chooser(new RowChoice(filterColumn, List.of()), types);
        return (batch, position) -> sink.accept(chooser.choose(batch), position);
    }
}
