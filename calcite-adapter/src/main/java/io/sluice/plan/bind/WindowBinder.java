package io.sluice.plan.bind;

import static java.util.Objects.requireNonNull;

import io.sluice.exec.Columns;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.WindowCalls;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import io.sluice.plan.tree.SortNode;
import io.sluice.plan.tree.WindowNode;
import io.sluice.plan.tree.WindowNode.Side;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexWindow;
import org.apache.calcite.rex.RexWindowBound;
import org.apache.calcite.rex.RexWindowBounds;

/**
 * Binds the window of an OVER clause, with named windows written out. Calcite's windows know no GROUPS, so each frame
 * becomes one of ROWS whose offsets say what they count in.
 */
final class WindowBinder {
    private final ExpressionBinder expressions;
    private final List<QueryNode.NamedWindow> definitions;

    WindowBinder(ExpressionBinder expressions, List<QueryNode.NamedWindow> definitions) {
        this.expressions = expressions;
        this.definitions = definitions;
    }

    /** Binds the keys of an order within a call or a window, where a number is just a number. */
    static List<RexFieldCollation> order(ExpressionBinder expressions, List<SortNode> keys) {
        List<RexFieldCollation> order = new ArrayList<>();
        for (SortNode key : keys) {
            order.add(
                    WindowCalls.key(expressions.bind(requireNonNull(key.value())), key.descending(), key.nullsFirst()));
        }
        return order;
    }

    RexWindow bind(WindowNode written) {
        WindowNode window = writtenOut(written);
        List<RexNode> partition = expressions.bind(window.partition());
        List<RexFieldCollation> order = order(expressions, window.order());
        partition.forEach(key -> AggregateBinder.requireNoWindow(key, "A window", written.at()));
        order.forEach(key -> AggregateBinder.requireNoWindow(key.getKey(), "A window", written.at()));
        WindowNode.Frame frame = window.frame();
        if (frame == null) {
            return WindowCalls.window(partition, order);
        }
        Side start = frame.start().side();
        Side end = frame.end().side();
        if (start == Side.UNBOUNDED_FOLLOWING || end == Side.UNBOUNDED_PRECEDING || start.compareTo(end) > 0) {
            throw frame.at().invalid("A window frame cannot end before it starts.");
        } else if (frame.unit() == WindowNode.Unit.RANGE
                && order.size() != 1
                && (frame.start().offset() != null || frame.end().offset() != null)) {
            throw frame.at().invalid("RANGE with an offset needs exactly one key in the window's ORDER BY.");
        }
        return WindowCalls.window(
                partition, order, bound(frame, frame.start(), true), bound(frame, frame.end(), false));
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
                    Columns.concat(window.partition(), base.partition()),
                    Columns.concat(window.order(), base.order()),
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

    private RexWindowBound bound(WindowNode.Frame frame, WindowNode.Bound bound, boolean isStart) {
        boolean rows = frame.unit() == WindowNode.Unit.ROWS;
        return switch (bound.side()) {
            case UNBOUNDED_PRECEDING -> RexWindowBounds.UNBOUNDED_PRECEDING;
            case UNBOUNDED_FOLLOWING -> RexWindowBounds.UNBOUNDED_FOLLOWING;
            // Outside of ROWS, the current row stands for all its peers: an offset of no groups.
            case CURRENT_ROW ->
                rows ? RexWindowBounds.CURRENT_ROW : at(wrapped(BuiltIn.GROUPS_OFFSET, Literals.natural(0)), isStart);
            case PRECEDING, FOLLOWING -> {
                RexNode offset = expressions.count(requireNonNull(bound.offset()), "A window frame's offset");
                BuiltIn unit = frame.unit() == WindowNode.Unit.RANGE ? BuiltIn.RANGE_OFFSET : BuiltIn.GROUPS_OFFSET;
                yield at(rows ? offset : wrapped(unit, offset), bound.side() == Side.PRECEDING);
            }
        };
    }

    private static RexNode wrapped(BuiltIn unit, RexNode offset) {
        return Algebra.call(offset.getType(), unit.operator, List.of(offset));
    }

    private static RexWindowBound at(RexNode offset, boolean preceding) {
        return preceding ? RexWindowBounds.preceding(offset) : RexWindowBounds.following(offset);
    }
}
