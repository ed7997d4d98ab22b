package io.sluice.plan.optimize;

import io.sluice.exec.Columns;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.window.WindowFunction;
import io.sluice.plan.rel.AggregateOperator;
import io.sluice.plan.rel.Algebra;
import io.sluice.plan.rel.Types;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalSort;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.rex.RexWindow;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeName;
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
                    .filter(RexOver::containsOver)
                    .distinct()
                    .toList();
            if (windows.size() == 1
                    && windows.get(0) instanceof RexOver number
                    && number.op.equals(AggregateOperator.of(WindowFunction.ROW_NUMBER))) {
                RelNode first = firstRows(project, number, mostRows(filter, project, number));
                return first == null ? node : Algebra.filter(first, List.of(filter.getCondition()));
            }
        }
        return node;
    }

    /** The greatest row number that the filter lets through. */
    private static int mostRows(Filter filter, Project project, RexOver number) {
        int most = Integer.MAX_VALUE;
        for (RexNode condition : RelOptUtil.conjunctions(filter.getCondition())) {
            if (condition.isA(Set.of(SqlKind.EQUALS, SqlKind.LESS_THAN, SqlKind.LESS_THAN_OR_EQUAL))
                    && ((RexCall) condition).operands.get(0) instanceof RexInputRef column
                    && project.getProjects().get(column.getIndex()).equals(number)
                    && ((RexCall) condition).operands.get(1) instanceof RexLiteral bound
                    && bound.getType().getSqlTypeName() == SqlTypeName.INTEGER
                    && !bound.isNull()) {
                most = Math.min(
                        most, Math.max(1, RexLiteral.intValue(bound)) - (condition.isA(SqlKind.LESS_THAN) ? 1 : 0));
            }
        }
        return most;
    }

    private static @Nullable RelNode firstRows(Project project, RexOver number, int most) {
        RexWindow window = number.getWindow();
        boolean partitioned = !window.partitionKeys.isEmpty();
        int width = Algebra.width(project.getInput());
        if (most == Integer.MAX_VALUE || (partitioned && (most > 1 || width > MOST_COLUMNS))) {
            return null;
        }
        List<RexNode> columns = Algebra.fields(project.getInput());
        ImmutableBitSet keys = ImmutableBitSet.of(
                window.partitionKeys.stream().map(key -> place(columns, key)).toList());
        Map<Integer, RelFieldCollation> byColumn = new LinkedHashMap<>();
        for (RexFieldCollation key : window.orderKeys) {
            int column = place(columns, key.getKey());
            byColumn.putIfAbsent(
                    column,
                    new RelFieldCollation(
                            column,
                            key.getDirection(),
                            key.getValue().contains(SqlKind.NULLS_FIRST)
                                    ? RelFieldCollation.NullDirection.FIRST
                                    : RelFieldCollation.NullDirection.LAST));
        }
        RelCollation order = RelCollations.of(List.copyOf(byColumn.values()));
        RelNode input = Algebra.project(project.getInput(), columns);
        if (!partitioned) {
            return Algebra.project(
                    LogicalSort.create(input, order, null, Algebra.integer(most)), project.getProjects());
        }
        RelNode groups = Algebra.aggregate(
                input,
                keys,
                Columns.range(0, width).stream()
                        .map(column -> Algebra.call(AggregateFunction.FIRST, input, column)
                                .withCollation(order))
                        .toList());
        RexNode one = Types.REX.makeBigintLiteral(BigDecimal.ONE);
        return Algebra.project(
                groups,
                project.getProjects().stream()
                        .map(value -> value.equals(number) ? one : RexUtil.shift(value, keys.cardinality()))
                        .toList());
    }

    private static int place(List<RexNode> columns, RexNode expression) {
        if (!columns.contains(expression)) {
            columns.add(expression);
        }
        return columns.indexOf(expression);
    }
}
