package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.core.Int128;
import java.util.List;
import java.util.stream.Stream;

/** How an aggregate call is computed from running states: which {@link Fold}s it needs, and how they give its result. */
record AggregatePlan(AggregateCall call, List<DataType> inputTypes, List<Fold> folds) {

    /**
     * The plan for a call on batches of the given types, whose last column is the position. DISTINCT is ignored.
     *
     * @param neighbours all calls of the same feed; those that want the same row share the state that holds it
     */
    static AggregatePlan of(AggregateCall call, List<AggregateCall> neighbours, List<DataType> types, int feed) {
        List<Integer> arguments = call.arguments();
        int position = types.size() - 1;
        RowChoice all = new RowChoice(call.filterColumn(), List.of());
        RowChoice present = new RowChoice(call.filterColumn(), arguments);
        Fold count = new Fold(Fold.Kind.COUNT, List.of(), present, feed);
        int first = arguments.isEmpty() ? position : arguments.getFirst();
        int last = arguments.isEmpty() ? position : arguments.getLast();
        List<Integer> value = List.of(first);
        List<SortKey> inOrder = ColumnLists.concat(call.order(), List.of(SortKey.ascending(position)));
        List<Fold> folds = switch (call.function()) {
            case COUNT -> List.of(count);
            case SUM, AVG ->
                List.of(
                        count,
                        new Fold(
                                types.get(first).equals(DataType.DOUBLE) ? Fold.Kind.REAL_SUM : Fold.Kind.EXACT_SUM,
                                arguments,
                                all,
                                feed));
            case MIN, BOOL_AND -> List.of(Fold.firstRow(value, List.of(SortKey.ascending(first)), all, feed));
            case MAX, BOOL_OR ->
                List.of(Fold.firstRow(value, List.of(SortKey.ascending(first).reversed()), all, feed));
            case BIT_AND, BIT_OR, BIT_XOR ->
                List.of(new Fold(Fold.Kind.valueOf(call.function().name()), arguments, all, feed));
            case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP, COVAR_SAMP, COVAR_POP, CORR ->
                ColumnLists.concat(List.of(count), Moments.sums(first, last, types, present, feed));
            case FIRST -> List.of(Fold.firstRow(rowOf(call, neighbours), inOrder, all, feed));
            case LAST ->
                List.of(Fold.firstRow(
                        rowOf(call, neighbours),
                        inOrder.stream().map(SortKey::reversed).toList(),
                        all,
                        feed));
            case ANY_VALUE -> List.of(Fold.firstRow(value, inOrder, present, feed));
            case ARG_MIN, ARG_MAX -> {
                SortKey key = new SortKey(last, call.function() == AggregateFunction.ARG_MAX, false);
                yield List.of(Fold.firstRow(value, ColumnLists.concat(List.of(key), inOrder), present, feed));
            }
            default -> throw new IllegalArgumentException(call + " has no running state");
        };
        return new AggregatePlan(call, types, folds);
    }

    DataType type() {
        return call.resultType(inputTypes);
    }

    private static List<Integer> rowOf(AggregateCall call, List<AggregateCall> neighbours) {
        return Stream.concat(neighbours.stream(), Stream.of(call))
                .filter(other -> other.function() == call.function()
                        && other.order().equals(call.order())
                        && other.filterColumn() == call.filterColumn())
                .map(other -> other.arguments().getFirst())
                .toList();
    }

    /** Each group's result, from the states of this plan's folds. It may be one of the states' own vectors. */
    Vector finish(List<Vector[]> states) {
        Vector first = states.getFirst()[0];
        return switch (call.function()) {
            case SUM, AVG -> sums((LongVector) first, states.get(1));
            case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP, COVAR_SAMP, COVAR_POP, CORR ->
                new Moments(inputTypes, folds.subList(1, folds.size()), states.subList(1, states.size()))
                        .finish(call.function(), (LongVector) first);
            case FIRST, LAST ->
                states.getFirst()[
                        folds.getFirst().columns().indexOf(call.arguments().getFirst())];
            default -> first;
        };
    }

    private Vector sums(LongVector counts, Vector[] state) {
        boolean real = folds.get(1).kind() == Fold.Kind.REAL_SUM;
        boolean mean = call.function() == AggregateFunction.AVG;
        LongVector exact = (LongVector) state[0];
        LongVector result = new LongVector(type());
        result.reset(counts.size());
        Int128 sum = new Int128();
        Int128 count = new Int128();
        for (int group = 0; group < counts.size(); group++) {
            if (counts.get(group) == 0) {
                result.setNull(group);
            } else if (real) {
                result.setDouble(
                        group, RealSumAccumulator.toDouble(state, group) / (mean ? (double) counts.get(group) : 1));
            } else if (mean) {
                Means.set(result, group, sum.load(exact, group), exact.type().scale(), count.load(counts, group));
            } else if (!sum.load(exact, group).tryStore(result, group)) {
                throw ExactSumAccumulator.overflow();
            }
        }
        return result;
    }
}
