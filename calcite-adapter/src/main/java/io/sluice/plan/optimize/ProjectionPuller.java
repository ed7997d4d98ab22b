package io.sluice.plan.optimize;

import io.sluice.exec.batch.ColumnLists;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ValueType;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.Strong;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Moves a projection that can fail from beneath a join to above it, as when a view computes {@code ln(x)}. It then meets
 * only the rows that the join keeps.
 */
final class ProjectionPuller {
    /** Projections stay where they are if writing them into each other gives an expression of more calls than this. */
    private static final int MOST_CALLS = 200;

    /** Some rows, and the expressions over them that give the columns of a node. */
    private record Projection(RelNode rows, List<RexNode> values) {
        static Projection none(RelNode node) {
            return new Projection(node, Algebra.fields(node));
        }
    }

    private ProjectionPuller() {}

    static RelNode pull(RelNode original) {
        RelNode node = Algebra.mapInputs(original, ProjectionPuller::pull);
        if (!(node instanceof Join join) || join.getJoinType() == JoinRelType.LEFT_MARK) {
            return node;
        }
        JoinRelType type = join.getJoinType();
        Projection left = fallible(join.getLeft());
        Projection right = type.projectsRight() ? fallible(join.getRight()) : null;
        if (left == null && right == null) {
            return join;
        }
        left = left == null ? Projection.none(join.getLeft()) : left;
        right = right == null ? Projection.none(join.getRight()) : right;
        Projection padsLeft = type.generatesNullsOnLeft() ? padded(left) : left;
        Projection padsRight = type.generatesNullsOnRight() ? padded(right) : right;
        int offset = Algebra.width(padsLeft.rows);
        RexNode condition = Algebra.inline(
                join.getCondition(), ColumnLists.concat(left.values, RexUtil.shift(right.values, offset)));
        List<RexNode> values = ColumnLists.concat(padsLeft.values, RexUtil.shift(padsRight.values, offset));
        return Algebra.project(
                Algebra.join(type, padsLeft.rows, padsRight.rows, List.of(condition)),
                values.subList(0, Algebra.width(join)));
    }

    /** The projections on top of a node as one, if any of its values can fail; otherwise null. */
    private static @Nullable Projection fallible(RelNode node) {
        Projection merged = node instanceof Project || node instanceof Filter ? merged(node) : null;
        return merged != null && merged.values.stream().anyMatch(Fallibility::canFail) ? merged : null;
    }

    private static Projection merged(RelNode node) {
        if (!(node instanceof Project || node instanceof Filter)
                || Algebra.isVolatile(node)
                || Algebra.calls(node, AggregateExpression::isWindow)) {
            return Projection.none(node);
        }
        Projection input = merged(node.getInput(0));
        List<RexNode> own = new ArrayList<>();
        for (RexNode expression : Algebra.expressions(node)) {
            own.add(Algebra.inline(expression, input.values));
            if (own.getLast().nodeCount() > expression.nodeCount() + MOST_CALLS) {
                return Projection.none(node);
            }
        }
        return node instanceof Filter
                ? new Projection(Algebra.filter(input.rows, own), input.values)
                : new Projection(input.rows, own);
    }

    /** The same for a side that an outer join may fill with NULLs, where each value must then be NULL too. */
    private static Projection padded(Projection side) {
        List<RexNode> fields = Algebra.fields(side.rows);
        ImmutableBitSet all = ImmutableBitSet.range(fields.size());
        RexNode present = new RexInputRef(fields.size(), ValueType.BOOLEAN);
        fields.add(Literals.TRUE);
        List<RexNode> values = new ArrayList<>();
        for (RexNode value : side.values) {
            values.add(
                    Strong.isNull(value, all)
                            ? value
                            : Algebra.call(
                                    ValueType.of(value).withNullable(true),
                                    BuiltIn.CASE.operator,
                                    List.of(present, value, Literals.NULL)));
        }
        return new Projection(Algebra.project(side.rows, fields), values);
    }
}
