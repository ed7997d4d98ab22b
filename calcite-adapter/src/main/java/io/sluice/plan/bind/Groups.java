package io.sluice.plan.bind;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ProjectList;
import io.sluice.plan.algebra.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.util.ImmutableBitSet;

/** The keys and grouping sets of a query. It builds the Aggregate node, and rewrites expressions to read from that. */
final class Groups {
    private final BindContext context;
    private final ProjectList keys;
    private final List<ImmutableBitSet> sets;
    private final ProjectList aggregates = new ProjectList();

    /** Takes distinct keys, and sets of their places. */
    Groups(BindContext context, List<RexNode> keys, List<ImmutableBitSet> sets) {
        this.context = context;
        this.keys = new ProjectList(keys);
        this.sets = sets;
    }

    /** One group for each combination of some values. With none, all rows are one group. */
    static Groups by(BindContext context, List<RexNode> values) {
        List<RexNode> keys = List.copyOf(new LinkedHashSet<>(values));
        return new Groups(context, keys, List.of(ImmutableBitSet.range(keys.size())));
    }

    /** Keeps the alias of a constant from being folded: if it is a key, it is NULL in the grouping sets that lack it. */
    static RexNode possibleKey(RexNode value) {
        return Literals.constant(value) == null
                ? value
                : Algebra.call(ValueType.of(value).withNullable(true), BuiltIn.COALESCE.operator, List.of(value));
    }

    /** The columns that occur in any key. */
    ImmutableBitSet columns() {
        return Algebra.columns(keys.expressions());
    }

    /** An expression over the input as one over the groups. Takes the error for a column that is in no key or aggregate. */
    RexNode rewrite(RexNode expression, Function<RexInputRef, SluiceException> ungrouped) {
        if (keys.indexOf(expression) >= 0) {
            return keys.refer(expression);
        }
        return expression.accept(new RexShuttle() {
            @Override
            public RexNode visitCall(RexCall call) {
                if (AggregateExpression.isAggregate(call)) {
                    return new RexInputRef(keys.size() + aggregates.add(call), call.getType());
                }
                if (BuiltIn.COALESCE.isCalledBy(call)
                        && call.operands.size() == 1
                        && keys.indexOf(call.operands.getFirst()) >= 0) {
                    return keys.refer(call.operands.getFirst());
                }
                // Unless possibleKey has wrapped it, a constant within an expression stays one, even if it is a key
                // too.
                return keys.indexOf(call) >= 0 && Literals.constant(call) == null
                        ? keys.refer(call)
                        : super.visitCall(call);
            }

            @Override
            public RexNode visitInputRef(RexInputRef column) {
                if (keys.indexOf(column) >= 0) {
                    return keys.refer(column);
                } else if (context.lenient) {
                    return new RexInputRef(keys.size() + aggregates.add(anyValue(column)), column.getType());
                }
                throw ungrouped.apply(column);
            }
        });
    }

    /** The groups of some rows: their keys, and then the aggregates that {@link #rewrite} has met. */
    RelNode rows(RelNode rows) {
        ProjectList input = new ProjectList(keys.expressions());
        List<AggregateCall> calls = new ArrayList<>();
        for (RexNode aggregate : aggregates.expressions()) {
            calls.add(call(aggregate, input));
        }
        RelNode projected = input.size() == 0 ? rows : VolatileCalls.project(rows, input.expressions());
        List<RelNode> parts = new ArrayList<>();
        for (List<ImmutableBitSet> distinct : withoutRepeats()) {
            parts.add(Algebra.aggregate(projected, ImmutableBitSet.range(keys.size()), distinct, calls));
        }
        return parts.size() == 1 ? parts.getFirst() : LogicalUnion.create(parts, true);
    }

    /** The call of an Aggregate node for one within an expression. Adds what it reads to that node's input. */
    private AggregateCall call(RexNode aggregate, ProjectList input) {
        AggregateExpression parts = AggregateExpression.of(aggregate);
        List<Integer> arguments = new ArrayList<>();
        for (RexNode argument : parts.arguments()) {
            arguments.add(input.add(argument));
        }
        if (parts.function().equals(AggregateOperator.GROUPING) && Collections.max(arguments) >= keys.size()) {
            throw new SluiceException(ErrorCode.INVALID_QUERY, "GROUPING takes only keys of GROUP BY.");
        }
        // Calcite takes only a filter that cannot be NULL.
        int filter = parts.filter() == null
                ? -1
                : input.add(Algebra.call(
                        ValueType.BOOLEAN.withNullable(false), BuiltIn.IS_TRUE.operator, List.of(parts.filter())));
        return parts.function()
                .call(aggregate.getType(), arguments, parts.distinct(), filter, input.order(parts.order()));
    }

    /** An Aggregate node takes each set once, in Calcite's order, so one that is written again goes to a further node. */
    private List<List<ImmutableBitSet>> withoutRepeats() {
        List<List<ImmutableBitSet>> parts = new ArrayList<>();
        Map<ImmutableBitSet, Integer> seen = new HashMap<>();
        for (ImmutableBitSet set : ImmutableBitSet.ORDERING.sortedCopy(sets)) {
            int before = seen.getOrDefault(set, 0);
            seen.put(set, before + 1);
            if (before == parts.size()) {
                parts.add(new ArrayList<>());
            }
            parts.get(before).add(set);
        }
        return parts;
    }

    private static RexNode anyValue(RexNode column) {
        AggregateOperator function = AggregateOperator.of(AggregateFunction.ANY_VALUE);
        return new AggregateExpression(function, false, List.of(column), List.of(), null, null)
                .toCall(function.resultType(List.of(column.getType())));
    }
}
