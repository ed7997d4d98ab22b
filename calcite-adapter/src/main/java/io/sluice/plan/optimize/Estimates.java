package io.sluice.plan.optimize;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Table;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ColumnOrigin;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.EquiCondition;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.PreviousRound;
import io.sluice.plan.algebra.SourceTable;
import io.sluice.plan.algebra.ValuesList;
import io.sluice.profile.ColumnStatistics;
import java.util.HashMap;
import java.util.Map;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.RepeatUnion;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** How many rows each node gives, going by the sizes of the files and samples of their columns. */
final class Estimates {
    /** The rows of one round of a recursive query, and the number of its rounds. */
    private static final double RECURSION = 10;

    private final Map<SourceTable, Table> tables;
    private final Map<RelNode, Double> rows = new HashMap<>();
    private final Map<ColumnOrigin, ColumnStatistics> statistics = new HashMap<>();

    Estimates(Map<SourceTable, Table> tables) {
        this.tables = tables;
    }

    /** The sizes of all nodes of a tree. */
    Map<RelNode, OptimizedQuery.Size> sizes(RelNode root) {
        Map<RelNode, OptimizedQuery.Size> sizes = new HashMap<>();
        addSizes(root, sizes);
        return sizes;
    }

    double rows(RelNode node) {
        Double known = rows.get(node);
        if (known == null) {
            known = Math.max(1, Math.min(estimate(node), Long.MAX_VALUE));
            rows.put(node, known);
        }
        return known;
    }

    /** Those of the table's column that an expression over a node passes on, or null if it is computed. */
    @Nullable
    ColumnStatistics statistics(RelNode node, RexNode expression) {
        int column = Algebra.column(expression);
        ColumnOrigin origin = column < 0 ? null : ColumnOrigin.of(node, column);
        return origin == null
                ? null
                : statistics.computeIfAbsent(
                        origin, absent -> table(origin.table()).statistics(origin.column()));
    }

    private double addSizes(RelNode node, Map<RelNode, OptimizedQuery.Size> sizes) {
        OptimizedQuery.Size known = sizes.get(node);
        if (known != null) {
            return known.fileBytes();
        }
        double bytes =
                node instanceof SourceTable source ? (double) table(source).bytes() : 0;
        for (RelNode input : node.getInputs()) {
            bytes += addSizes(input, sizes);
        }
        sizes.put(node, new OptimizedQuery.Size(rows(node), bytes));
        return bytes;
    }

    private double estimate(RelNode node) {
        return switch (node) {
            case SourceTable source -> table(source).rowEstimate();
            case PreviousRound _ -> RECURSION;
            case ValuesList values -> values.rows().size();
            case Filter filter ->
                rows(filter.getInput()) * new Selectivity(this, filter.getInput()).of(filter.getCondition());
            case Aggregate aggregate ->
                aggregate.getGroupSets().stream()
                        .mapToDouble(keys -> groups(aggregate.getInput(), keys))
                        .sum();
            case Join join -> joined(join);
            case Sort sort
            when Literals.value(sort.fetch) instanceof Number fetch ->
                Math.min(rows(sort.getInput()), fetch.doubleValue());
            case Union _ -> node.getInputs().stream().mapToDouble(this::rows).sum();
            default -> rows(node.getInput(0)) * (node instanceof RepeatUnion ? RECURSION : 1);
        };
    }

    private double groups(RelNode input, ImmutableBitSet keys) {
        double groups = 1;
        for (int key : keys) {
            groups *= distinct(input, Algebra.field(input, key));
        }
        return Math.min(groups, rows(input));
    }

    /** Filters are taken to spare the values of other columns, as they do for a foreign key. */
    private double distinct(RelNode node, RexNode expression) {
        ColumnStatistics known = statistics(node, expression);
        return Math.max(1, known == null ? rows(node) : known.distinct());
    }

    private double joined(Join join) {
        double left = rows(join.getLeft());
        double right = rows(join.getRight());
        double values = 1;
        double mostValues = Math.max(left, right);
        double otherShare = 1;
        for (RexNode condition : Conditions.conjuncts(join.getCondition())) {
            EquiCondition equality = EquiCondition.of(condition, Algebra.width(join.getLeft()));
            if (equality == null) {
                otherShare *= Selectivity.UNKNOWN;
            } else {
                double distinct = Math.max(
                        distinct(join.getLeft(), equality.left()), distinct(join.getRight(), equality.right()));
                values *= distinct;
                mostValues = Math.max(mostValues, distinct);
            }
        }
        // The columns of a compound key are not independent.
        double pairs = left * right * otherShare / Math.min(values, mostValues);
        return switch (join.getJoinType()) {
            case LEFT -> Math.max(left, pairs);
            case RIGHT -> Math.max(right, pairs);
            case FULL -> Math.max(left + right, pairs);
            case SEMI -> Math.min(left, pairs);
            case ANTI -> Math.max(left * Selectivity.UNKNOWN, left - pairs);
            case LEFT_MARK -> left;
            default -> pairs;
        };
    }

    private Table table(SourceTable source) {
        return requireNonNull(tables.get(source));
    }
}
