package io.sluice.plan.optimize;

import io.sluice.exec.batch.ColumnLists;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.ValueType;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Moves each condition as close to the scans as it can go. Those that end up together keep the order they had. */
final class PredicatePusher {
    /** A condition passes a projection only if it then has no more calls than this. */
    private static final int MOST_CALLS = 200;

    private PredicatePusher() {}

    static RelNode push(RelNode node) {
        return push(node, List.of());
    }

    /** The node's rows that meet some conditions. */
    static RelNode push(RelNode node, List<RexNode> conditions) {
        if (node instanceof Filter filter) {
            return push(filter.getInput(), ColumnLists.concat(Conditions.conjuncts(filter.getCondition()), conditions));
        } else if (node instanceof Join join) {
            return new JoinConditions(join, conditions).rebuild();
        }
        List<RexNode> passing = new ArrayList<>();
        List<RexNode> staying = new ArrayList<>();
        for (RexNode condition : conditions) {
            // One that stays may be what keeps a later one from failing.
            RexNode beneath = !staying.isEmpty() && Fallibility.canFail(condition) ? null : beneath(node, condition);
            (beneath == null ? staying : passing).add(beneath == null ? condition : beneath);
        }
        return Algebra.filter(Algebra.mapInputs(node, input -> push(input, passing)), staying);
    }

    /** A condition on a node's rows as one on its inputs', or null if that would mean something else. */
    private static @Nullable RexNode beneath(RelNode node, RexNode condition) {
        ImmutableBitSet columns = Algebra.columns(condition);
        return switch (node) {
            case Project project -> beneathProject(project, condition, columns);
            case Aggregate aggregate -> {
                boolean onKeys = aggregate.getGroupType() == Aggregate.Group.SIMPLE
                        && aggregate.getGroupCount() > 0
                        && columns.length() <= aggregate.getGroupCount();
                yield onKeys ? Algebra.renumber(condition, aggregate.getGroupSet()::nth) : null;
            }
            case SetOp _ -> {
                boolean sameTypes = node.getInputs().stream()
                        .allMatch(input -> columns.asList().stream()
                                .allMatch(column ->
                                        ValueType.same(Algebra.field(input, column), Algebra.field(node, column))));
                // INTERSECT and EXCEPT drop rows, on which a condition must not fail.
                yield sameTypes && (node instanceof Union || !Fallibility.canFail(condition)) ? condition : null;
            }
            default -> node instanceof Sort sort && sort.offset == null && sort.fetch == null ? condition : null;
        };
    }

    private static @Nullable RexNode beneathProject(Project project, RexNode condition, ImmutableBitSet columns) {
        List<RexNode> used =
                columns.asList().stream().map(project.getProjects()::get).toList();
        // Dropping whole partitions changes no window function's value in the others.
        boolean splitsPartitions = Algebra.calls(
                project,
                call -> AggregateExpression.isWindow(call)
                        && !AggregateExpression.of(call).window().partition().containsAll(used));
        // Each use of a WITH query must keep the same random numbers, so no condition passes them.
        if (splitsPartitions || Algebra.isVolatile(project)) {
            return null;
        }
        RexNode beneath = Algebra.inline(condition, project.getProjects());
        return beneath.nodeCount() > condition.nodeCount() + MOST_CALLS ? null : beneath;
    }
}
