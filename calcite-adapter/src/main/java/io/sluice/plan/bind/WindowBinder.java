package io.sluice.plan.bind;

import static java.util.Objects.requireNonNull;

import io.sluice.exec.batch.ColumnLists;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.OrderKey;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import io.sluice.plan.tree.SortNode;
import io.sluice.plan.tree.WindowNode;
import io.sluice.plan.tree.WindowNode.Side;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rex.RexNode;

/** Binds the window of an OVER clause, with named windows written out. */
final class WindowBinder {
    private final ExpressionBinder expressions;
    private final List<QueryNode.NamedWindow> definitions;

    WindowBinder(ExpressionBinder expressions, List<QueryNode.NamedWindow> definitions) {
        this.expressions = expressions;
        this.definitions = definitions;
    }

    /** Binds the keys of an order within a call or a window, where a number is just a number. */
    static List<OrderKey> order(ExpressionBinder expressions, List<SortNode> keys) {
        List<OrderKey> order = new ArrayList<>();
        for (SortNode key : keys) {
            order.add(new OrderKey(expressions.bind(requireNonNull(key.value())), key.descending(), key.nullsFirst()));
        }
        return order;
    }

    /** The call over a window. */
    AggregateExpression bind(AggregateExpression call, WindowNode written, boolean ignoreNulls) {
        WindowNode window = writtenOut(written);
        List<RexNode> partition = expressions.bind(window.partition());
        List<OrderKey> order = order(expressions, window.order());
        WindowNode.Frame frame = window.frame();
        AggregateExpression.Over over = AggregateExpression.Over.of(partition, ignoreNulls);
        if (frame != null) {
            check(frame, order.size());
            over = new AggregateExpression.Over(
                    partition, ignoreNulls, frame.unit(), bound(frame.start()), bound(frame.end()));
        }
        return new AggregateExpression(call.function(), call.distinct(), call.arguments(), order, null, over);
    }

    private static void check(WindowNode.Frame frame, int orderKeys) {
        Side start = frame.start().side();
        Side end = frame.end().side();
        if (start == Side.UNBOUNDED_FOLLOWING || end == Side.UNBOUNDED_PRECEDING || start.compareTo(end) > 0) {
            throw frame.at().invalid("A window frame cannot end before it starts.");
        } else if (frame.unit() == WindowNode.Unit.RANGE
                && orderKeys != 1
                && (frame.start().offset() != null || frame.end().offset() != null)) {
            throw frame.at().invalid("RANGE with an offset needs exactly one key in the window's ORDER BY.");
        }
    }

    /** A window can build only on one that is defined before it. */
    private WindowNode writtenOut(WindowNode written) {
        WindowNode window = written;
        int inSight = definitions.size();
        while (window.base() != null) {
            inSight = find(window.base(), inSight, window.at());
            WindowNode base = definitions.get(inSight).window();
            if ((!window.partition().isEmpty() && !base.partition().isEmpty())
                    || (!window.order().isEmpty() && !base.order().isEmpty())
                    || (window.frame() != null && base.frame() != null)) {
                throw window.at().invalid("A window cannot replace a clause of the one that it builds on.");
            }
            window = new WindowNode(
                    window.at(),
                    base.base(),
                    ColumnLists.concat(window.partition(), base.partition()),
                    ColumnLists.concat(window.order(), base.order()),
                    window.frame() != null ? window.frame() : base.frame());
        }
        return window;
    }

    private int find(String name, int inSight, Position at) {
        for (int index = 0; index < inSight; index++) {
            if (definitions.get(index).name().equalsIgnoreCase(name)) {
                return index;
            }
        }
        throw at.invalid("There is no window " + name + ".");
    }

    private AggregateExpression.Bound bound(WindowNode.Bound bound) {
        ExpressionNode offset = bound.offset();
        return new AggregateExpression.Bound(
                bound.side(), offset == null ? null : expressions.count(offset, "A window frame's offset"));
    }
}
