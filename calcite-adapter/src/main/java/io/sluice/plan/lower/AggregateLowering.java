package io.sluice.plan.lower;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.aggregate.Aggregate;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.Subtotals;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.streaming.ConstantRows;
import io.sluice.exec.streaming.Expand;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.streaming.Project;
import io.sluice.exec.streaming.UnionAll;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.Algebra;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Lowers GROUP BY, with or without grouping sets. */
final class AggregateLowering {
    private final LogicalAggregate aggregate;
    private final Inputs inputs;
    private final List<Integer> keyColumns;

    /** The calls that are needed, by the node's column for each. */
    private final Map<Integer, org.apache.calcite.rel.core.AggregateCall> wanted = new TreeMap<>();

    AggregateLowering(Lowering lowering, LogicalAggregate aggregate, ImmutableBitSet needed) {
        this.aggregate = aggregate;
        keyColumns = aggregate.getGroupSet().toList();
        ImmutableBitSet.Builder read = aggregate.getGroupSet().rebuild();
        for (int column : needed.except(ImmutableBitSet.range(keyColumns.size()))) {
            var call = aggregate.getAggCallList().get(column - keyColumns.size());
            wanted.put(column, call);
            read.addAll(call.getArgList()).addAll(call.getCollation().getKeys());
            if (call.hasFilter()) {
                read.set(call.filterArg);
            }
        }
        inputs = new Inputs(lowering.lower(aggregate.getInput(), read.build()), lowering.builder);
    }

    Relation lower() {
        List<Integer> keys = keyColumns.stream()
                .map(column -> inputs.add(inputs.column(column)))
                .toList();
        Map<Integer, AggregateCall> calls = new TreeMap<>();
        wanted.forEach((column, call) -> {
            if (call.getAggregation() instanceof AggregateOperator function && function.aggregate() != null) {
                calls.put(
                        column,
                        new AggregateCall(
                                requireNonNull(function.aggregate()),
                                inputs.arguments(function, arguments(column)),
                                call.isDistinct(),
                                call.hasFilter()
                                        ? inputs.add(Coercion.condition(inputs.column(call.filterArg)))
                                        : AggregateCall.NO_FILTER,
                                inputs.order(call.getCollation())));
            }
        });
        boolean simple = aggregate.getGroupSets().equals(List.of(aggregate.getGroupSet()));
        Operator groups = simple
                ? new Aggregate(inputs.operator(), keys, List.copyOf(calls.values()))
                : bySets(inputs.operator(), keys, List.copyOf(calls.values()));
        List<Integer> order = new ArrayList<>(ColumnLists.range(0, keys.size()));
        int setColumn = Algebra.width(aggregate);
        if (!simple) {
            order.add(setColumn);
        }
        order.addAll(calls.keySet());
        Relation totals = Relation.of(groups, order);
        List<Expression> columns = new ArrayList<>(totals.columns(order));
        Expression set = simple ? number(0) : totals.column(setColumn);
        wanted.forEach((column, call) -> {
            if (call.getAggregation() instanceof AggregateOperator function && function.aggregate() != null) {
                Expression total = totals.column(column);
                int place = ((ColumnReference) total).column();
                columns.set(place, Inputs.result(function, arguments(column), total));
            } else {
                order.add(column);
                columns.add(grouping(call.getArgList(), set));
            }
        });
        return Relation.of(totals.project(columns), order).atMost(simple && keys.isEmpty() ? 1 : Limit.ALL);
    }

    private List<Expression> arguments(int column) {
        return requireNonNull(wanted.get(column)).getArgList().stream()
                .map(inputs::column)
                .toList();
    }

    /** The value of GROUPING: a bit for each argument, set if the row's grouping set leaves it out. */
    private Expression grouping(List<Integer> arguments, Expression set) {
        List<Expression> conditions = new ArrayList<>();
        List<Expression> results = new ArrayList<>();
        for (ImmutableBitSet keys : aggregate.getGroupSets()) {
            long bits = 0;
            for (int argument : arguments) {
                bits = bits << 1 | (keys.get(argument) ? 0 : 1);
            }
            conditions.add(Expressions.compare(Comparison.EQUAL, set, number(conditions.size())));
            results.add(number(bits));
        }
        return Expressions.caseWhen(conditions, results, null);
    }

    private Operator bySets(Operator input, List<Integer> keys, List<AggregateCall> calls) {
        if (!calls.stream().allMatch(AggregateCall::isMergeable)) {
            return byCopies(input, keys, calls);
        }
        List<List<Integer>> sets = aggregate.getGroupSets().stream()
                .map(set -> set.toList().stream().map(keyColumns::indexOf).toList())
                .toList();
        return new Subtotals(input, keys, sets, calls);
    }

    /** Repeats each row once a set, with the other keys NULL and the set's number. */
    private Operator byCopies(Operator input, List<Integer> keys, List<AggregateCall> calls) {
        List<DataType> types = input.types();
        List<Expression> all =
                Project.columns(input, ColumnLists.range(0, types.size())).expressions();
        List<List<Expression>> copies = new ArrayList<>();
        List<List<@Nullable Object>> placeholders = new ArrayList<>();
        for (ImmutableBitSet set : aggregate.getGroupSets()) {
            List<Expression> copy = new ArrayList<>(all);
            for (int key = 0; key < keys.size(); key++) {
                Expression value = all.get(keys.get(key));
                copy.add(set.get(keyColumns.get(key)) ? value : Expressions.constant(value.type(), null));
            }
            if (set.isEmpty()) {
                List<@Nullable Object> row = new ArrayList<>(Collections.nCopies(copy.size(), null));
                Collections.addAll(row, (long) copies.size(), false);
                placeholders.add(row);
            }
            Collections.addAll(copy, number(copies.size()), Constant.TRUE);
            copies.add(copy);
        }
        Operator expanded = new Expand(input, copies);
        int isReal = types.size() + keys.size() + 1;
        List<Integer> groupBy = ColumnLists.range(types.size(), isReal);
        if (placeholders.isEmpty()) {
            return new Aggregate(expanded, groupBy, calls);
        }
        // A grand total exists even without rows, so it gets a row that every call passes over.
        Operator rows = new UnionAll(
                List.of(expanded, new ConstantRows(expanded.types(), VectorBatch.of(expanded.types(), placeholders))));
        return new Aggregate(
                rows,
                groupBy,
                calls.stream()
                        .map(call -> call.filterColumn() != AggregateCall.NO_FILTER
                                ? call
                                : new AggregateCall(
                                        call.function(), call.arguments(), call.distinct(), isReal, call.order()))
                        .toList());
    }

    private static Expression number(long value) {
        return Expressions.constant(DataType.BIGINT, value);
    }
}
