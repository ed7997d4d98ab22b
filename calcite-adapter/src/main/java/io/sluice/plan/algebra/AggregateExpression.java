package io.sluice.plan.algebra;

import static java.util.Objects.requireNonNull;

import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.window.WindowFunction;
import io.sluice.plan.tree.WindowNode.Side;
import io.sluice.plan.tree.WindowNode.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a call of an aggregate or window function. Within an expression it is a plain call, with all these values
 * for operands, so that whatever rewrites expressions reaches them. An aggregate stays so only until the binder moves it
 * to an Aggregate node. A window function stays so, since Calcite's own form of it has no frames of GROUPS.
 *
 * @param order that in which an aggregate sees its rows, or that of the window
 */
public record AggregateExpression(
        AggregateOperator function,
        boolean distinct,
        List<RexNode> arguments,
        List<OrderKey> order,
        @Nullable RexNode filter,
        @Nullable Over over) {

    /** What a window function has beyond an aggregate. */
    public record Over(List<RexNode> partition, boolean ignoreNulls, Unit unit, Bound start, Bound end) {
        /** With SQL's default frame, from the start of the partition through the row's peers. */
        public static Over of(List<RexNode> partition, boolean ignoreNulls) {
            return new Over(
                    partition,
                    ignoreNulls,
                    Unit.RANGE,
                    new Bound(Side.UNBOUNDED_PRECEDING, null),
                    new Bound(Side.CURRENT_ROW, null));
        }
    }

    /** One end of a frame. */
    public record Bound(Side side, @Nullable RexNode offset) {
        private Bound map(UnaryOperator<RexNode> mapper) {
            return offset == null ? this : new Bound(side, mapper.apply(offset));
        }
    }

    /** The number of each row within its partition. */
    public static RexNode rowNumber(List<RexNode> partition, List<OrderKey> order) {
        AggregateOperator function = AggregateOperator.of(WindowFunction.ROW_NUMBER);
        return new AggregateExpression(function, false, List.of(), order, null, Over.of(partition, false))
                .toCall(ValueType.BIGINT);
    }

    /** Whether a node is the call of an aggregate without OVER. */
    public static boolean isAggregate(RexNode node) {
        return ScalarOperator.keyOf(node) instanceof AggregateExpression shape && shape.over == null;
    }

    /** Whether a node is a call with OVER. */
    public static boolean isWindow(RexNode node) {
        return ScalarOperator.keyOf(node) instanceof AggregateExpression shape && shape.over != null;
    }

    public static boolean hasAggregate(RexNode node) {
        return Algebra.contains(node, AggregateExpression::isAggregate);
    }

    public static boolean hasWindow(RexNode node) {
        return Algebra.contains(node, AggregateExpression::isWindow);
    }

    /** Takes a call apart. */
    public static AggregateExpression of(RexNode call) {
        AggregateExpression shape = (AggregateExpression) requireNonNull(ScalarOperator.keyOf(call));
        return shape.map(place -> Conditions.operands(call).get(Algebra.column(place)));
    }

    /** The operator's key is the shape of the call: these parts, with the place of an operand for each value. */
    public RexNode toCall(RelDataType type) {
        List<RexNode> operands = new ArrayList<>();
        AggregateExpression shape = map(value -> {
            operands.add(value);
            return new RexInputRef(operands.size() - 1, value.getType());
        });
        return Algebra.call(type, ScalarOperator.placeholder(function.getName(), shape), operands);
    }

    /** The window of a call that is known to have one. */
    public Over window() {
        return requireNonNull(over);
    }

    /** The same window function, with more keys to partition by. */
    public AggregateExpression partitionedBy(List<RexNode> keys) {
        Over old = window();
        Over wider = new Over(ColumnLists.concat(keys, old.partition), old.ignoreNulls, old.unit, old.start, old.end);
        return new AggregateExpression(function, distinct, arguments, order, filter, wider);
    }

    private AggregateExpression map(UnaryOperator<RexNode> mapper) {
        List<OrderKey> keys = new ArrayList<>();
        for (OrderKey key : order) {
            keys.add(key.map(mapper));
        }
        return new AggregateExpression(
                function,
                distinct,
                map(arguments, mapper),
                keys,
                filter == null ? null : mapper.apply(filter),
                over == null
                        ? null
                        : new Over(
                                map(over.partition, mapper),
                                over.ignoreNulls,
                                over.unit,
                                over.start.map(mapper),
                                over.end.map(mapper)));
    }

    private static List<RexNode> map(List<RexNode> values, UnaryOperator<RexNode> mapper) {
        List<RexNode> mapped = new ArrayList<>(values);
        mapped.replaceAll(mapper);
        return mapped;
    }
}
