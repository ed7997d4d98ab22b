package io.sluice.plan.optimize;

import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
import org.jspecify.annotations.Nullable;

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
        Conditions.conjuncts(join.getCondition()).forEach(this::addOwn);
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
        if (type == JoinRelType.INNER) {
            addOwn(condition);
        } else {
            factors(condition).forEach(this::addAbove);
        }
    }

    /** A condition on the rows of an outer join can go only to a side that keeps all its rows. */
    private void addAbove(RexNode condition) {
        boolean waits = Fallibility.mustWait(join, condition);

        ImmutableBitSet columns = Algebra.columns(condition);
        RexNode pushed = waits ? Fallibility.screen(condition) : condition;
        boolean toLeft = leftColumns.contains(columns) && !type.generatesNullsOnLeft();
        boolean toRight = rightColumns.contains(columns) && type == JoinRelType.RIGHT;
        if (toLeft || toRight) {
            (toLeft ? left : right).add(pushed);
        }
        if (waits || !(toLeft || toRight)) {
            above.add(condition);
        }
    }

    private void addOwn(RexNode condition) {
        for (RexNode factor : factors(condition)) {
            if (!tryPush(factor)) {
                on.add(factor);
            }
        }
    }

    /** Conditions that together mean the same as this one. An OR whose branches all have one equality is an equi-join. */
    private List<RexNode> factors(RexNode condition) {
        List<List<RexNode>> branches = Conditions.disjuncts(condition).stream()
                .map(Conditions::conjuncts)
                .toList();
        RexNode nullSafe = nullSafeEquality(branches);
        if (branches.size() == 1 || nullSafe != null) {
            return List.of(nullSafe == null ? condition : nullSafe);
        }
        Set<RexNode> common = new LinkedHashSet<>(branches.getFirst());
        branches.forEach(common::retainAll);
        common.removeIf(factor -> Fallibility.mustWait(join, factor));
        List<RexNode> rests = new ArrayList<>();
        for (List<RexNode> branch : branches) {
            rests.add(Conditions.and(
                    branch.stream().filter(test -> !common.contains(test)).toList()));
        }
        List<RexNode> factors = new ArrayList<>(common);
        if (!rests.contains(Literals.TRUE)) {
            factors.add(Conditions.or(rests));
        }
        return List.copyOf(factors);
    }

    /** Tools spell IS NOT DISTINCT FROM as {@code a = b OR (a IS NULL AND b IS NULL)}. Null for any other branches. */
    private static @Nullable RexNode nullSafeEquality(List<List<RexNode>> branches) {
        for (int first = 0; first < 2 && branches.size() == 2; first++) {
            List<RexNode> equality = branches.get(first);
            if (equality.size() == 1 && equality.getFirst().isA(SqlKind.EQUALS)) {
                List<RexNode> sides = Conditions.operands(equality.getFirst());
                List<RexNode> bothNull = sides.stream()
                        .map(side -> Conditions.of(BuiltIn.IS_NULL, side))
                        .toList();
                if (Set.copyOf(bothNull).equals(Set.copyOf(branches.get(1 - first)))) {
                    return Conditions.compare(Comparison.NOT_DISTINCT, sides.get(0), sides.get(1));
                }
            }
        }
        return null;
    }

    /**
     * Gives one of the join's own conditions to the side that it reads, unless that side keeps its unmatched rows.
     * Returns whether the join need not test it any more.
     */
    private boolean tryPush(RexNode condition) {
        if (BuiltIn.IN_KEY.isCalledBy(condition)) {
            return false;
        }
        ImmutableBitSet columns = Algebra.columns(condition);
        boolean waits = Fallibility.mustWait(join, condition);
        RexNode pushed = waits ? Fallibility.screen(condition) : condition;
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
        } else if (Conditions.isEquality(condition)) {
            List<RexNode> sides = Conditions.operands(condition);
            if (sides.get(0) instanceof RexInputRef one
                    && sides.get(1) instanceof RexInputRef other
                    && ValueType.same(one, other)) {
                addImpliedByEquality(one, other);
                addImpliedByEquality(other, one);
            }
        }
    }

    /** {@code (a = 1 AND b = 2) OR (a = 3 AND b = 4)} implies {@code a = 1 OR a = 3}. */
    private void addImpliedByBranches(RexNode disjunction, ImmutableBitSet side) {
        List<RexNode> branches = new ArrayList<>();
        for (RexNode branch : Conditions.disjuncts(disjunction)) {
            List<RexNode> tests = Conditions.conjuncts(branch).stream()
                    .filter(test -> isPlainTest(test) && side.contains(Algebra.columns(test)))
                    .toList();
            if (tests.isEmpty()) {
                return;
            }
            branches.add(Conditions.and(tests));
        }
        tryPush(Conditions.or(branches));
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
                && (call.isA(SqlKind.BINARY_COMPARISON) || BuiltIn.IN.isCalledBy(call) || BuiltIn.LIKE.isCalledBy(call))
                && call.operands.stream()
                        .allMatch(operand -> Algebra.column(operand) >= 0
                                || Algebra.columns(operand).isEmpty());
    }
}
