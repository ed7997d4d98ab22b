package io.sluice.plan.optimize;

import io.sluice.plan.rel.Algebra;
import io.sluice.plan.rel.Correlation;
import io.sluice.plan.rel.Operators;
import io.sluice.plan.rel.Types;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.plan.Strong;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** Sorts the conditions of a join, and those on its rows, by where they can be tested. */
final class JoinConditions {
    private final Join join;
    private final int leftWidth;
    private final ImmutableBitSet leftColumns;
    private final ImmutableBitSet rightColumns;
    private final JoinRelType type;
    private final Set<RexNode> left = new LinkedHashSet<>();
    private final Set<RexNode> right = new LinkedHashSet<>();
    private final List<RexNode> on = new ArrayList<>();
    private final List<RexNode> above = new ArrayList<>();

    JoinConditions(Join join, List<RexNode> filters) {
        this.join = join;
        leftWidth = Algebra.width(join.getLeft());
        leftColumns = ImmutableBitSet.range(leftWidth);
        rightColumns = ImmutableBitSet.range(leftWidth, leftWidth + Algebra.width(join.getRight()));
        type = strictest(join.getJoinType(), filters);
        RelOptUtil.conjunctions(join.getCondition()).forEach(this::addOwn);
        filters.forEach(this::addFilter);
        List.copyOf(on).forEach(this::addImplied);
    }

    RelNode rebuild() {
        RelNode joined = Algebra.join(
                type,
                PredicatePusher.push(join.getLeft(), List.copyOf(left)),
                PredicatePusher.push(join.getRight(), RexUtil.shift(right, -leftWidth)),
                on);
        return Algebra.filter(joined, above);
    }

    /** An outer join need not make the rows of NULLs that a filter would drop. */
    private JoinRelType strictest(JoinRelType written, List<RexNode> filters) {
        JoinRelType strictest = written;
        for (RexNode filter : filters) {
            if (strictest.generatesNullsOnLeft() && Strong.isNotTrue(filter, leftColumns)) {
                strictest = strictest.cancelNullsOnLeft();
            }
            if (strictest.generatesNullsOnRight() && Strong.isNotTrue(filter, rightColumns)) {
                strictest = strictest.cancelNullsOnRight();
            }
        }
        return strictest;
    }

    private void addFilter(RexNode condition) {
        boolean waits = mustWait(condition);
        if (type == JoinRelType.INNER && !waits) {
            addOwn(condition);
            return;
        }
        ImmutableBitSet columns = Algebra.columns(condition);
        RexNode pushed = waits ? Fallible.screen(condition) : condition;
        boolean toLeft = leftColumns.contains(columns) && !type.generatesNullsOnLeft();
        boolean toRight = rightColumns.contains(columns) && (type == JoinRelType.INNER || type == JoinRelType.RIGHT);
        if (toLeft || toRight) {
            (toLeft ? left : right).add(pushed);
        }
        if (waits || !(toLeft || toRight)) {
            above.add(condition);
        }
    }

    /** Whether a condition could fail on rows that the join drops. A join's key cannot wait for the join. */
    private static boolean mustWait(RexNode condition) {
        return Fallible.is(condition) && !mayHoldKey(condition);
    }

    private static boolean mayHoldKey(RexNode condition) {
        if (condition.isA(SqlKind.AND) || condition.isA(SqlKind.OR)) {
            return ((RexCall) condition).operands.stream().anyMatch(JoinConditions::mayHoldKey);
        }
        return (condition.isA(SqlKind.EQUALS) || condition.isA(SqlKind.IS_NOT_DISTINCT_FROM))
                && ((RexCall) condition)
                        .operands.stream()
                                .noneMatch(side -> Algebra.columns(side).isEmpty());
    }

    private void addOwn(RexNode written) {
        // Tools spell IS NOT DISTINCT FROM as a = b OR (a IS NULL AND b IS NULL).
        RexNode condition = written.isA(SqlKind.OR)
                ? RelOptUtil.collapseExpandedIsNotDistinctFromExpr((RexCall) written, Types.REX)
                : written;
        if (!tryPush(condition)) {
            // An OR whose branches all have the same equality is an equi-join.
            for (RexNode factor : RelOptUtil.conjunctions(RexUtil.pullFactors(Types.REX, condition))) {
                if (!tryPush(factor)) {
                    on.add(factor);
                }
            }
        }
    }

    /**
     * Gives one of the join's own conditions to the side that it reads, unless that side keeps its unmatched rows.
     * Returns whether the join need not test it any more.
     */
    private boolean tryPush(RexNode condition) {
        if (!RexUtil.isDeterministic(condition) || Correlation.isInKey(condition)) {
            return false;
        }
        ImmutableBitSet columns = Algebra.columns(condition);
        boolean waits = mustWait(condition);
        RexNode pushed = waits ? Fallible.screen(condition) : condition;
        if (leftColumns.contains(columns)
                && (type == JoinRelType.INNER || type == JoinRelType.SEMI || type == JoinRelType.RIGHT)) {
            left.add(pushed);
        } else if (rightColumns.contains(columns) && !type.generatesNullsOnLeft()) {
            right.add(pushed);
        } else {
            return false;
        }
        return !waits;
    }

    /** Narrows the sides by what a condition over both implies for each. */
    private void addImplied(RexNode condition) {
        if (condition.isA(SqlKind.OR)) {
            addImpliedByBranches(condition, leftColumns);
            addImpliedByBranches(condition, rightColumns);
        } else if (condition.isA(SqlKind.EQUALS) || condition.isA(SqlKind.IS_NOT_DISTINCT_FROM)) {
            List<RexNode> sides = ((RexCall) condition).operands;
            if (sides.get(0) instanceof RexInputRef one
                    && sides.get(1) instanceof RexInputRef other
                    && Types.same(one, other)) {
                addImpliedByEquality(one, other);
                addImpliedByEquality(other, one);
            }
        }
    }

    /** {@code (a = 1 AND b = 2) OR (a = 3 AND b = 4)} implies {@code a = 1 OR a = 3}. */
    private void addImpliedByBranches(RexNode disjunction, ImmutableBitSet side) {
        List<RexNode> branches = new ArrayList<>();
        for (RexNode branch : RelOptUtil.disjunctions(disjunction)) {
            List<RexNode> tests = RelOptUtil.conjunctions(branch).stream()
                    .filter(test -> isPlainTest(test) && side.contains(Algebra.columns(test)))
                    .toList();
            if (tests.isEmpty()) {
                return;
            }
            branches.add(Algebra.and(tests));
        }
        tryPush(Algebra.or(branches));
    }

    /** {@code a = b AND a < 5} implies {@code b < 5}. */
    private void addImpliedByEquality(RexInputRef known, RexInputRef equal) {
        for (RexNode test : List.copyOf(known.getIndex() < leftWidth ? left : right)) {
            if (isPlainTest(test) && Algebra.columns(test).equals(ImmutableBitSet.of(known.getIndex()))) {
                tryPush(Algebra.replace(test, column -> equal));
            }
        }
    }

    /** Whether it compares bare columns and constants, and so cannot fail in a row that other conditions would drop. */
    private static boolean isPlainTest(RexNode test) {
        return test instanceof RexCall call
                && (call.isA(SqlKind.BINARY_COMPARISON)
                        || call.op.equals(Operators.IN)
                        || call.op.equals(Operators.LIKE))
                && call.operands.stream()
                        .allMatch(operand -> Algebra.column(operand) >= 0
                                || Algebra.columns(operand).isEmpty());
    }
}
