package io.sluice.plan.lower;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Columns;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.window.Frame;
import io.sluice.exec.window.Window;
import io.sluice.exec.window.WindowCall;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.ExpressionBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexWindow;
import org.apache.calcite.rex.RexWindowBound;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** Computes the window functions of a projection as further columns, with one sort for those that share an order. */
final class WindowLowering {
    private final ExpressionBuilder builder;
    private final int width;
    private final List<RexOver> calls = new ArrayList<>();
    private final List<RexNode> expressions;

    /** Takes expressions over an input of that many columns. */
    WindowLowering(ExpressionBuilder builder, int width, List<RexNode> projected) {
        this.builder = builder;
        this.width = width;
        expressions = projected.stream()
                .map(expression ->
                        Algebra.rewrite(expression, call -> call instanceof RexOver over ? columnOf(over) : null))
                .toList();
    }

    /** The projection, over the result of {@link #over}. */
    List<RexNode> expressions() {
        return expressions;
    }

    Relation over(Relation input) {
        Map<List<Object>, List<RexOver>> byOrder = new LinkedHashMap<>();
        for (RexOver call : calls) {
            byOrder.computeIfAbsent(
                            List.of(call.getWindow().partitionKeys, call.getWindow().orderKeys),
                            absent -> new ArrayList<>())
                    .add(call);
        }
        Relation result = input;
        List<RexNode> later = Columns.concat(expressions, List.copyOf(calls));
        for (List<RexOver> alike : byOrder.values()) {
            later.removeAll(alike);
            ImmutableBitSet kept = Algebra.columns(later)
                    .intersect(ImmutableBitSet.of(result.columns().keySet()));
            result = window(new Inputs(result, builder), kept, alike);
        }
        return result;
    }

    private RexInputRef columnOf(RexOver call) {
        if (!calls.contains(call)) {
            calls.add(call);
        }
        return new RexInputRef(width + calls.indexOf(call), call.getType());
    }

    private Relation window(Inputs inputs, ImmutableBitSet kept, List<RexOver> alike) {
        Map<Integer, Expression> columns = inputs.carry(kept);
        RexWindow window = alike.get(0).getWindow();
        List<Integer> partition = window.partitionKeys.stream()
                .map(key -> inputs.add(inputs.build(key)))
                .toList();
        List<SortKey> order = window.orderKeys.stream()
                .map(key -> new SortKey(
                        inputs.add(inputs.build(key.getKey())),
                        key.getDirection().isDescending(),
                        key.getValue().contains(SqlKind.NULLS_FIRST)))
                .toList();
        List<WindowCall> lowered =
                alike.stream().map(call -> call(inputs, call)).toList();
        Operator operator = new Window(inputs.operator(), partition, order, lowered);
        List<DataType> types = operator.types();
        for (int i = 0; i < alike.size(); i++) {
            int place = inputs.size() + i;
            RexOver call = alike.get(i);
            columns.put(
                    columnOf(call).getIndex(),
                    Inputs.result(
                            (AggregateOperator) call.getAggOperator(),
                            call.operands.stream().map(inputs::build).toList(),
                            new ColumnReference(place, types.get(place))));
        }
        return new Relation(operator, columns);
    }

    private WindowCall call(Inputs inputs, RexOver call) {
        RexWindow window = call.getWindow();
        AggregateOperator function = (AggregateOperator) call.getAggOperator();
        List<Expression> given = call.operands.stream().map(inputs::build).toList();
        List<Integer> arguments = inputs.arguments(function, given);
        Frame frame =
                new Frame(bound(inputs, window, window.getLowerBound()), bound(inputs, window, window.getUpperBound()));
        AggregateFunction aggregate = function.aggregate();
        if (aggregate != null) {
            return WindowCall.of(
                    new AggregateCall(aggregate, arguments, call.isDistinct(), AggregateCall.NO_FILTER, List.of()),
                    frame);
        }
        WindowCall lowered = WindowCall.of(function.window(), arguments, call.ignoreNulls(), frame);
        return given.size() > 1
                        && given.get(1) instanceof Constant steps
                        && Expressions.valueOf(Expressions.cast(steps, DataType.BIGINT)) instanceof Long count
                ? lowered.withSteps(count)
                : lowered;
    }

    private Frame.Bound bound(Inputs inputs, RexWindow window, RexWindowBound bound) {
        RexNode offset = bound.getOffset();
        if (bound.isUnbounded()) {
            return Frame.Bound.UNBOUNDED;
        } else if (offset == null) {
            return window.isRows() ? Frame.Bound.rows(0) : Frame.Bound.peers(0);
        } else if (!BuiltIn.RANGE_OFFSET.isCalledBy(offset)) {
            long count = builder.count(offset, "A window frame's offset", 0);
            boolean peers = BuiltIn.GROUPS_OFFSET.isCalledBy(offset);
            long ahead = bound.isPreceding() ? -count : count;
            return peers ? Frame.Bound.peers(ahead) : Frame.Bound.rows(ahead);
        }
        Expression distance = builder.build(offset);
        Expression zero = Expressions.arithmetic(Arithmetic.SUBTRACT, distance, distance);
        if (Boolean.TRUE.equals(Expressions.valueOf(Expressions.compare(Comparison.LESS, distance, zero)))) {
            throw new SluiceException(ErrorCode.INVALID_ARGUMENT, "A window frame's offset cannot be negative.");
        }
        RexFieldCollation order = window.orderKeys.get(0);
        Expression key = inputs.build(order.getKey());
        boolean back = bound.isPreceding() != order.getDirection().isDescending();
        Expression limit = Expressions.arithmetic(back ? Arithmetic.SUBTRACT : Arithmetic.ADD, key, distance);
        List<Expression> alike = Coercion.unify("RANGE", List.of(key, limit));
        return Frame.Bound.value(inputs.add(alike.get(0)), inputs.add(alike.get(1)));
    }
}
