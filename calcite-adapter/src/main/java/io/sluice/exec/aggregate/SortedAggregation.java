package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.sort.SortedRuns;
import io.sluice.exec.sort.SortedRuns.Piece;
import io.sluice.exec.sort.Stretches;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs some calls of an {@link Aggregate} by sorting the columns that they read on its keys. If the calls pick values by
 * rank, the values are sorted too, and a group may be of any size. Otherwise it must fit in memory.
 */
final class SortedAggregation {
    private final Aggregate aggregate;
    private final Sharing sharing;
    private final List<AggregateCall> calls;
    /** The input's columns that are sorted, the keys first. */
    private final List<Integer> columns;

    private final List<DataType> sortedTypes;
    /** The calls, on the columns and rows that are sorted. */
    private final List<AggregateCall> sortedCalls;

    private final SortedRuns runs;

    /** What the calls of one sort have in common. */
    private record Sharing(int filterColumn, @Nullable SortKey ranking) {}

    private SortedAggregation(Execution execution, Aggregate aggregate, Sharing sharing, List<AggregateCall> calls) {
        this.aggregate = aggregate;
        this.sharing = sharing;
        this.calls = calls;
        columns = ColumnLists.concat(
                aggregate.keys(),
                calls.stream()
                        .flatMap(SortedAggregation::columnsOf)
                        .distinct()
                        .filter(column -> !aggregate.keys().contains(column))
                        .toList());
        sortedTypes = ColumnLists.pick(aggregate.input().types(), columns);
        sortedCalls = calls.stream()
                .map(call -> new AggregateCall(
                        call.function(),
                        call.arguments().stream().map(columns::indexOf).toList(),
                        call.distinct(),
                        AggregateCall.NO_FILTER,
                        call.order().stream().map(key -> key.among(columns)).toList()))
                .toList();
        List<SortKey> order = ColumnLists.range(0, aggregate.keys().size()).stream()
                .map(SortKey::ascending)
                .toList();
        SortKey ranking = sharing.ranking();
        runs = new SortedRuns(
                execution,
                sortedTypes,
                ranking == null ? order : ColumnLists.concat(order, List.of(ranking.among(columns))));
    }

    /** The sorts that an aggregate's calls need, if any. */
    static List<SortedAggregation> of(Execution execution, Aggregate aggregate) {
        Map<Sharing, List<AggregateCall>> shared = new LinkedHashMap<>();
        for (AggregateCall call : aggregate.calls()) {
            if (call.needsSorting()) {
                shared.computeIfAbsent(new Sharing(call.filterColumn(), call.ranking()), _ -> new ArrayList<>())
                        .add(call);
            }
        }
        if (shared.size() == 1) {
            shared.replaceAll((sharing, calls) -> canTakeAll(aggregate, sharing, calls) ? aggregate.calls() : calls);
        }
        return shared.entrySet().stream()
                .map(entry -> new SortedAggregation(execution, aggregate, entry.getKey(), entry.getValue()))
                .toList();
    }

    /** Whether the other calls need nothing but what is sorted anyway, so that no hash table is needed for them. */
    private static boolean canTakeAll(Aggregate aggregate, Sharing sharing, List<AggregateCall> sorted) {
        List<Integer> columns = ColumnLists.concat(
                aggregate.keys(),
                sorted.stream().flatMap(SortedAggregation::columnsOf).toList());
        return sharing.filterColumn() == AggregateCall.NO_FILTER
                && aggregate.calls().stream()
                        .filter(call -> !sorted.contains(call))
                        .allMatch(call -> call.isMergeable()
                                && !call.function().isOrderSensitive()
                                && call.filterColumn() == AggregateCall.NO_FILTER
                                && columnsOf(call).allMatch(columns::contains));
    }

    private static Stream<Integer> columnsOf(AggregateCall call) {
        return Stream.concat(call.arguments().stream(), call.order().stream().map(SortKey::column));
    }

    /** Whether its result is the aggregate's: all calls, for all groups. */
    boolean givesAll() {
        return calls.equals(aggregate.calls()) && filterColumn() == AggregateCall.NO_FILTER;
    }

    int filterColumn() {
        return sharing.filterColumn();
    }

    /** The keys' types, then the results'. */
    List<DataType> types() {
        return new Aggregate(aggregate.input(), aggregate.keys(), calls).types();
    }

    /** Where a call's result is, or -1 if it is not one of these. */
    int columnOf(AggregateCall call) {
        return calls.contains(call) ? aggregate.keys().size() + calls.indexOf(call) : -1;
    }

    /** A sink for those of one thread's input rows that pass the filter. */
    Sink newSink() {
        return runs.newSink()
                .after(batch -> new VectorBatch(
                        batch.size(), columns.stream().map(batch::column).toArray(Vector[]::new)));
    }

    /** The keys and results, once the input is drained. */
    Source result() {
        SortKey ranking = sharing.ranking();
        List<Function<SortedRuns.Reader, Batch>> morsels = new ArrayList<>();
        List<List<Piece>> ranges = runs.cut(aggregate.keys().size());
        for (List<Piece> range : ranges) {
            morsels.add(
                    range.size() > 1 && ranking != null
                            ? reader -> largeGroup(
                                    reader, range, ranking.among(columns).column())
                            : reader -> wholeGroups(reader.readWhole(range, "the rows of one group of " + calls)));
        }
        return runs.source(
                types(), morsels, ranking == null ? runs.threadsForWhole(ranges) : Integer.MAX_VALUE, () -> {});
    }

    private Batch wholeGroups(Batch rows) {
        int keyCount = aggregate.keys().size();
        Stretches groups = Stretches.of(rows, ColumnLists.range(0, keyCount));
        int groupCount = keyCount == 0 ? 1 : groups.count();
        List<Vector> results = keys(rows, groups.starts(), groupCount);
        for (AggregateCall call : sortedCalls) {
            if (!call.needsSorting()) {
                results.add(RunningCall.over(call, sortedTypes, rows).results(groups.numbers(), groupCount));
            } else if (sharing.ranking() == null) {
                results.add(WholeGroups.evaluate(call, sortedTypes, rows, groups.numbers(), groupCount));
            } else {
                results.add(HolisticAggregate.evaluate(
                        call, call.resultType(sortedTypes), rows, groups.numbers(), groupCount));
            }
        }
        return new VectorBatch(groupCount, results.toArray(Vector[]::new));
    }

    private Batch largeGroup(SortedRuns.Reader reader, List<Piece> pieces, int valueColumn) {
        List<Vector> results = keys(reader.readUnsorted(pieces.getFirst()), new int[] {0}, 1);
        List<AggregatePlan> recipes = sortedCalls.stream()
                .filter(call -> !call.needsSorting())
                .map(call -> AggregatePlan.of(call, List.of(), PositionedBatch.types(sortedTypes), 0))
                .toList();
        States states = new States(recipes, List.of(PositionedBatch.types(sortedTypes)));
        states.grow(1);
        LargeGroup group =
                new LargeGroup(reader, pieces, valueColumn, rows -> states.add(0, rows, new int[rows.size()]));
        Iterator<Vector> running = states.finish().iterator();
        for (AggregateCall call : sortedCalls) {
            results.add(
                    call.needsSorting()
                            ? HolisticAggregate.evaluate(call, call.resultType(sortedTypes), group)
                            : running.next());
        }
        return new VectorBatch(1, results.toArray(Vector[]::new));
    }

    /** Copies the keys of some rows. */
    private List<Vector> keys(Batch rows, int[] chosen, int count) {
        List<Vector> keys = new ArrayList<>();
        for (int key = 0; key < aggregate.keys().size(); key++) {
            keys.add(Vector.create(sortedTypes.get(key)));
            keys.get(key).append(rows.column(key), chosen, 0, count);
        }
        return keys;
    }
}
