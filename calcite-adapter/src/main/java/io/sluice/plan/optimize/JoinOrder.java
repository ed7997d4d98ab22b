package io.sluice.plan.optimize;

import static java.util.Objects.requireNonNull;

import io.sluice.exec.batch.ColumnLists;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.Conditions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Orders each tree of inner joins greedily: of the pairs that a condition connects, the one with the smallest result
 * goes next. Lowering later picks the side that builds.
 */
final class JoinOrder {
    private final Estimates estimates;

    JoinOrder(Estimates estimates) {
        this.estimates = estimates;
    }

    RelNode reorder(RelNode node) {
        RelNode lowered = node instanceof Join join
                        && join.getJoinType() == JoinRelType.SEMI
                        && !Fallibility.canFail(join.getCondition())
                ? sink(join, join.getLeft(), 0)
                : null;
        if (lowered == null && !isInner(node)) {
            return Algebra.mapInputs(node, this::reorder);
        }
        Graph graph = new Graph();
        List<Integer> columns = graph.add(lowered == null ? node : lowered);
        Part whole = graph.joinAll();
        Map<Integer, Integer> places = whole.places();
        return Algebra.pick(whole.node, columns.stream().map(places::get).toList());
    }

    private static boolean isInner(RelNode node) {
        return node instanceof Join join && join.getJoinType() == JoinRelType.INNER;
    }

    /**
     * Moves a semi-join beneath inner joins, to the one table that it tests, if it has few rows beside that table.
     * Returns the new form of {@code node}, whose columns start at {@code offset}, or null.
     */
    private @Nullable RelNode sink(Join semi, RelNode node, int offset) {
        int leftWidth = Algebra.width(semi.getLeft());
        int width = Algebra.width(node);
        ImmutableBitSet tested = Algebra.columns(semi.getCondition()).intersect(ImmutableBitSet.range(leftWidth));
        if (!ImmutableBitSet.range(offset, offset + width).contains(tested)) {
            return null;
        } else if (isInner(node)) {
            RelNode left = node.getInput(0);
            RelNode right = node.getInput(1);
            RelNode newLeft = sink(semi, left, offset);
            RelNode newRight = newLeft == null ? sink(semi, right, offset + Algebra.width(left)) : right;
            return newRight == null
                    ? null
                    : node.copy(node.getTraitSet(), List.of(newLeft == null ? left : newLeft, newRight));
        } else if (width == leftWidth || 2 * estimates.rows(semi.getRight()) > estimates.rows(node)) {
            return null;
        }
        RexNode condition = Algebra.renumber(
                semi.getCondition(), column -> column < leftWidth ? column - offset : column - leftWidth + width);
        return Algebra.join(JoinRelType.SEMI, node, semi.getRight(), List.of(condition));
    }

    /** Some of a graph's inputs, joined; {@code columns} gives the graph's number for each of its columns. */
    private record Part(RelNode node, List<Integer> columns, ImmutableBitSet columnSet) {
        Part(RelNode node, List<Integer> columns) {
            this(node, columns, ImmutableBitSet.of(columns));
        }

        Map<Integer, Integer> places() {
            Map<Integer, Integer> places = new HashMap<>();
            columns.forEach(column -> places.put(column, places.size()));
            return places;
        }
    }

    /** The inputs of a tree of inner joins, and its conditions, over columns that are numbered throughout. */
    private final class Graph {
        private final List<Part> parts = new ArrayList<>();
        private final Map<RexNode, ImmutableBitSet> conditions = new LinkedHashMap<>();
        /** By the columns of the two parts. Their nodes would not do, since all uses of a table are one node. */
        private final Map<List<ImmutableBitSet>, Part> tried = new HashMap<>();

        private int columnCount;

        /** Returns the numbers of the node's columns. */
        List<Integer> add(RelNode node) {
            if (isInner(node)) {
                List<Integer> columns = ColumnLists.concat(add(node.getInput(0)), add(node.getInput(1)));
                for (RexNode condition : Conditions.conjuncts(((Join) node).getCondition())) {
                    RexNode numbered = Algebra.renumber(condition, columns::get);
                    // One that can fail must not meet the rows that any join beneath it drops.
                    conditions.put(
                            numbered,
                            Fallibility.mustWait(node, condition)
                                    ? ImmutableBitSet.of(columns)
                                    : Algebra.columns(numbered));
                }
                return columns;
            } else if (node instanceof Project project
                    && isInner(project.getInput())
                    && project.getProjects().stream().allMatch(RexInputRef.class::isInstance)) {
                List<Integer> columns = add(project.getInput());
                return project.getProjects().stream()
                        .map(column -> columns.get(Algebra.column(column)))
                        .toList();
            }
            List<Integer> columns = ColumnLists.range(columnCount, columnCount + Algebra.width(node));
            columnCount += columns.size();
            parts.add(new Part(reorder(node), columns));
            return columns;
        }

        Part joinAll() {
            while (parts.size() > 1) {
                List<Integer> best = connectedPairs().stream()
                        .min(Comparator.comparingDouble(pair -> estimates.rows(join(pair).node)))
                        .orElseGet(this::smallestPair);
                Part joined = join(best);
                parts.set(best.get(0), joined);
                parts.remove((int) best.get(1));
                conditions.values().removeIf(joined.columnSet::contains);
            }
            return parts.get(0);
        }

        private Set<List<Integer>> connectedPairs() {
            Set<List<Integer>> pairs = new LinkedHashSet<>();
            for (ImmutableBitSet columns : conditions.values()) {
                List<Integer> touched = IntStream.range(0, parts.size())
                        .filter(part -> parts.get(part).columnSet.intersects(columns))
                        .boxed()
                        .toList();
                if (touched.size() == 2) {
                    pairs.add(touched);
                }
            }
            return pairs;
        }

        private List<Integer> smallestPair() {
            return ColumnLists.range(0, parts.size()).stream()
                    .sorted(Comparator.comparingDouble(part -> estimates.rows(parts.get(part).node)))
                    .limit(2)
                    .sorted()
                    .toList();
        }

        /** The two keep the order in which they were written. */
        private Part join(List<Integer> pair) {
            Part left = parts.get(pair.get(0));
            Part right = parts.get(pair.get(1));
            return tried.computeIfAbsent(List.of(left.columnSet, right.columnSet), _ -> {
                Part both = new Part(left.node, ColumnLists.concat(left.columns, right.columns));
                Map<Integer, Integer> places = both.places();
                List<RexNode> applied = new ArrayList<>();
                conditions.forEach((condition, columns) -> {
                    if (both.columnSet.contains(columns)) {
                        applied.add(Algebra.renumber(condition, column -> requireNonNull(places.get(column))));
                    }
                });
                return new Part(
                        Algebra.join(JoinRelType.INNER, left.node, right.node, applied), both.columns, both.columnSet);
            });
        }
    }
}
