package io.sluice.plan.optimize;

import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.window.WindowFunction;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.OrderBy;
import io.sluice.plan.algebra.ProjectList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Spares a window its sort where only the first rows are kept. {@code row_number() OVER (PARTITION BY k ORDER BY t) = 1}
 * becomes a hash aggregate of each partition's first row; with no partitions, {@code <= n} becomes a top-N.
 */
final class FirstRows {
    /** Setting up the aggregate takes time with the square of its calls. */
    private static final int MOST_COLUMNS = 1000;

    private FirstRows() {}

    static RelNode rewrite(RelNode original) {
        RelNode node = Algebra.mapInputs(original, FirstRows::rewrite);
        if (node instanceof Filter filter && filter.getInput() instanceof Project project) {
            List<RexNode> windows = project.getProjects().stream()
                    .filter(AggregateExpression::hasWindow)
                    .distinct()
                    .toList();
            if (windows.size() == 1
                    && AggregateExpression.isWindow(windows.getFirst())
                    && AggregateExpression.of(windows.getFirst()).function().window() == WindowFunction.ROW_NUMBER) {
                RexNode number = windows.getFirst();
                RelNode first = firstRows(project, number, mostRows(filter, project, number));
                return first == null ? node : Algebra.filter(first, List.of(filter.getCondition()));
            }
        }
        return node;
    }

    /** The greatest row number that the filter lets through. */
    private static int mostRows(Filter filter, Project project, RexNode number) {
        int most = Integer.MAX_VALUE;
        for (RexNode condition : Conditions.conjuncts(filter.getCondition())) {
            if (condition.isA(Set.of(SqlKind.EQUALS, SqlKind.LESS_THAN, SqlKind.LESS_THAN_OR_EQUAL))
                    && Conditions.operands(condition).get(0) instanceof RexInputRef column
                    && project.getProjects().get(column.getIndex()).equals(number)
                    && Literals.value(Conditions.operands(condition).get(1)) instanceof Integer bound) {
                most = Math.min(most, Math.max(1, bound) - (condition.isA(SqlKind.LESS_THAN) ? 1 : 0));
            }
        }
        return most;
    }

    private static @Nullable RelNode firstRows(Project project, RexNode number, int most) {
        AggregateExpression call = AggregateExpression.of(number);
        boolean partitioned = !call.window().partition().isEmpty();
        int width = Algebra.width(project.getInput());
        if (most == Integer.MAX_VALUE || (partitioned && (most > 1 || width > MOST_COLUMNS))) {
            return null;
        }
        ProjectList columns = new ProjectList(Algebra.fields(project.getInput()));
        ImmutableBitSet keys = ImmutableBitSet.of(
                call.window().partition().stream().map(columns::add).toList());
        RelCollation order = columns.order(call.order());
        RelNode input = Algebra.project(project.getInput(), columns.expressions());
        if (!partitioned) {
            return Algebra.project(new OrderBy(input, order, null, Literals.natural(most)), project.getProjects());
        }
        RelNode groups = Algebra.aggregate(
                input,
                keys,
                ColumnLists.range(0, width).stream()
                        .map(column -> Algebra.call(AggregateFunction.FIRST, input, column)
                                .withCollation(order))
                        .toList());
        RexNode one = Literals.natural(1L);
        return Algebra.project(
                groups,
                project.getProjects().stream()
                        .map(value -> value.equals(number) ? one : RexUtil.shift(value, keys.cardinality()))
                        .toList());
    }
}
