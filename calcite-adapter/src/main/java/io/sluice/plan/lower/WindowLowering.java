package io.sluice.plan.lower;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.window.Frame;
import io.sluice.exec.window.Window;
import io.sluice.exec.window.WindowCall;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ExpressionBuilder;
import io.sluice.plan.algebra.OrderKey;
import io.sluice.plan.algebra.ProjectList;
import io.sluice.plan.tree.WindowNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Computes the window functions of a projection as further columns, with one sort for those that share an order. */
final class WindowLowering {
    private final ExpressionBuilder builder;
    private final int width;
    private final ProjectList calls = new ProjectList();
    private final List<RexNode> expressions;

    /** Takes expressions over an input of that many columns. */
    WindowLowering(ExpressionBuilder builder, int width, List<RexNode> projected) {
        this.builder = builder;
        this.width = width;
        expressions = projected.stream()
                .map(expression ->
                        Algebra.rewrite(expression, call -> AggregateExpression.isWindow(call) ? columnOf(call) : null))
                .toList();
    }

    /** The projection, over the result of {@link #over}. */
    List<RexNode> expressions() {
        return expressions;
    }

    Relation over(Relation input) {
        Map<List<Object>, List<RexNode>> byOrder = new LinkedHashMap<>();
        for (RexNode call : calls.expressions()) {
            AggregateExpression parts = AggregateExpression.of(call);
            byOrder.computeIfAbsent(List.of(parts.window().partition(), parts.order()), _ -> new ArrayList<>())
                    .add(call);
        }
        Relation result = input;
        List<RexNode> later = ColumnLists.concat(expressions, calls.expressions());
        for (List<RexNode> alike : byOrder.values()) {
            later.removeAll(Set.copyOf(alike));
            ImmutableBitSet kept = Algebra.columns(later)
                    .intersect(ImmutableBitSet.of(result.columns().keySet()));
            result = window(new Inputs(result, builder), kept, alike);
        }
        return result;
    }

    private RexInputRef columnOf(RexNode call) {
        return new RexInputRef(width + calls.add(call), call.getType());
    }

    private Relation window(Inputs inputs, ImmutableBitSet kept, List<RexNode> alike) {
        Map<Integer, Expression> columns = inputs.carry(kept);
        List<AggregateExpression> parts =
                alike.stream().map(AggregateExpression::of).toList();
        List<Integer> partition = parts.getFirst().window().partition().stream()
                .map(key -> inputs.add(inputs.build(key)))
                .toList();
        List<SortKey> order = parts.getFirst().order().stream()
                .map(key -> new SortKey(inputs.add(inputs.build(key.value())), key.descending(), key.nullsFirst()))
                .toList();
        List<WindowCall> lowered =
                parts.stream().map(call -> call(inputs, call)).toList();
        Operator operator = new Window(inputs.operator(), partition, order, lowered);
        List<DataType> types = operator.types();
        for (int index = 0; index < alike.size(); index++) {
            int place = inputs.size() + index;
            AggregateExpression call = parts.get(index);
            columns.put(
                    columnOf(alike.get(index)).getIndex(),
                    Inputs.result(
                            call.function(),
                            call.arguments().stream().map(inputs::build).toList(),
                            new ColumnReference(place, types.get(place))));
        }
        return new Relation(operator, columns);
    }

    private WindowCall call(Inputs inputs, AggregateExpression call) {
        AggregateOperator function = call.function();
        List<Expression> given = call.arguments().stream().map(inputs::build).toList();
        List<Integer> arguments = inputs.arguments(function, given);
        Frame frame = new Frame(
                bound(inputs, call, call.window().start()),
                bound(inputs, call, call.window().end()));
        AggregateFunction aggregate = function.aggregate();
        if (aggregate != null) {
            return WindowCall.of(
                    new AggregateCall(aggregate, arguments, call.distinct(), AggregateCall.NO_FILTER, List.of()),
                    frame);
        }
        WindowCall lowered =
                WindowCall.of(function.window(), arguments, call.window().ignoreNulls(), frame);
        return given.size() > 1
                        && given.get(1) instanceof Constant steps
                        && Expressions.valueOf(Expressions.cast(steps, DataType.BIGINT)) instanceof Long count
                ? lowered.withSteps(count)
                : lowered;
    }

    private Frame.Bound bound(Inputs inputs, AggregateExpression call, AggregateExpression.Bound bound) {
        WindowNode.Unit unit = call.window().unit();
        RexNode offset = bound.offset();
        boolean preceding = bound.side() == WindowNode.Side.PRECEDING;
        // Without an order, all rows of a partition are peers.
        boolean allPeers = unit == WindowNode.Unit.RANGE && call.order().isEmpty();
        if (offset == null && (bound.side() != WindowNode.Side.CURRENT_ROW || allPeers)) {
            return Frame.Bound.UNBOUNDED;
        } else if (offset == null || unit != WindowNode.Unit.RANGE) {
            long count = offset == null ? 0 : builder.count(offset, "A window frame's offset", 0);
            long ahead = preceding ? -count : count;
            return unit == WindowNode.Unit.ROWS ? Frame.Bound.rows(ahead) : Frame.Bound.peers(ahead);
        }
        Expression distance = builder.build(offset);
        Expression zero = Expressions.arithmetic(Arithmetic.SUBTRACT, distance, distance);
        if (Boolean.TRUE.equals(Expressions.valueOf(Expressions.compare(Comparison.LESS, distance, zero)))) {
            throw new SluiceException(ErrorCode.INVALID_ARGUMENT, "A window frame's offset cannot be negative.");
        }
        OrderKey order = call.order().getFirst();
        Expression key = inputs.build(order.value());
        Expression limit = Expressions.arithmetic(
                preceding != order.descending() ? Arithmetic.SUBTRACT : Arithmetic.ADD, key, distance);
        List<Expression> alike = Coercion.unify("RANGE", List.of(key, limit));
        return Frame.Bound.value(inputs.add(alike.get(0)), inputs.add(alike.get(1)));
    }
}
