package io.sluice.plan.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows OVER.
 *
 * @param base the name of the window that it builds on
 */
public record WindowNode(
        Position at,
        @Nullable String base,
        List<ExpressionNode> partition,
        List<SortNode> order,
        @Nullable Frame frame) {
    public record Frame(Position at, Unit unit, Bound start, Bound end) {}

    /** What the offsets of a frame count in. */
    public enum Unit {
        ROWS,
        RANGE,
        GROUPS
    }

    /** One end of a frame. Only PRECEDING and FOLLOWING have an offset. */
    public record Bound(Side side, @Nullable ExpressionNode offset) {}

    /** In the order in which they lie in a partition. */
    public enum Side {
        UNBOUNDED_PRECEDING,
        PRECEDING,
        CURRENT_ROW,
        FOLLOWING,
        UNBOUNDED_FOLLOWING
    }
}
