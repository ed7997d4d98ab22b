package io.sluice.plan.lower;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.exec.join.HashJoin;
import io.sluice.exec.join.JoinKey;
import io.sluice.exec.join.JoinKind;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.EquiCondition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Splits a join's condition into keys and a residual, and picks the side that builds. */
final class JoinLowering {
    /** A right side of fewer rows always builds, so that results come in the order of the left one, as people expect. */
    private static final int SMALL_ROWS = 10_000;

    private final Lowering lowering;
    private final LogicalJoin join;
    private final ImmutableBitSet needed;
    private final int leftWidth;
    private final Inputs left;
    private final Inputs right;
    private final boolean swapped;
    private final JoinKind kind;
    private final List<JoinKey> keys = new ArrayList<>();
    private final List<RexNode> residual = new ArrayList<>();

    JoinLowering(Lowering lowering, LogicalJoin join, ImmutableBitSet needed) {
        this.lowering = lowering;
        this.join = join;
        leftWidth = Algebra.width(join.getLeft());
        boolean marks = join.getJoinType() == JoinRelType.LEFT_MARK;
        this.needed = marks ? needed.clear(leftWidth) : needed;
        ImmutableBitSet read = this.needed.union(Algebra.columns(join.getCondition()));
        ImmutableBitSet ofLeft = read.intersect(ImmutableBitSet.range(leftWidth));
        left = new Inputs(lowering.lower(join.getLeft(), ofLeft), lowering.builder);
        right = new Inputs(lowering.lower(join.getRight(), read.except(ofLeft).shift(-leftWidth)), lowering.builder);
        double rightRows = lowering.query.size(join.getRight()).rows();
        swapped = !marks
                && rightRows
                        > Math.max(
                                SMALL_ROWS, lowering.query.size(join.getLeft()).rows());
        kind = kind();
    }

    Relation lower() {
        // Carried first, in the order of their columns, so that a scan's output serves as it is.
        List<RexNode> conditions = Conditions.conjuncts(join.getCondition());
        needed.forEachInt(column -> side(column).add(source(column)));
        conditions.forEach(this::addCondition);
        RexNode rest = Conditions.and(residual);
        Algebra.columns(rest).forEachInt(column -> side(column).add(source(column)));

        Inputs probe = swapped ? right : left;
        Inputs build = swapped ? left : right;
        IntFunction<Expression> paired =
                column -> side(column).carry(source(column), side(column) == probe ? 0 : probe.size());
        Operator joined =
                new HashJoin(kind, probe.operator(), build.operator(), keys, lowering.condition(rest, paired));
        Map<Integer, Expression> columns = new HashMap<>();
        for (int column : needed) {
            columns.put(
                    column, join.getJoinType().projectsRight() ? paired.apply(column) : left.carry(source(column), 0));
        }
        if (join.getJoinType() == JoinRelType.LEFT_MARK) {
            columns.put(leftWidth, new ColumnReference(left.size(), DataType.BOOLEAN));
        }
        return new Relation(joined, columns);
    }

    private JoinKind kind() {
        return switch (join.getJoinType()) {
            case INNER -> JoinKind.INNER;
            case LEFT -> swapped ? JoinKind.RIGHT : JoinKind.LEFT;
            case RIGHT -> swapped ? JoinKind.LEFT : JoinKind.RIGHT;
            case FULL -> JoinKind.FULL;
            case SEMI -> swapped ? JoinKind.RIGHT_SEMI : JoinKind.SEMI;
            case ANTI -> swapped ? JoinKind.RIGHT_ANTI : JoinKind.ANTI;
            case LEFT_MARK ->
                Algebra.contains(join.getCondition(), BuiltIn.IN_KEY::isCalledBy) ? JoinKind.MARK : JoinKind.EXISTS;
            default -> throw new SluiceException(ErrorCode.UNSUPPORTED, join.getJoinType() + " JOIN is not supported.");
        };
    }

    private void addCondition(RexNode condition) {
        EquiCondition equality = EquiCondition.of(condition, leftWidth);
        if (equality == null) {
            residual.add(condition);
            return;
        }
        List<Expression> sides = List.of(left.build(equality.left()), right.build(equality.right()));
        boolean inKey = BuiltIn.IN_KEY.isCalledBy(condition);
        if (!inKey && TypeRules.common(sides.get(0).type(), sides.get(1).type()) == null) {
            residual.add(condition);
            return;
        }
        // In a mark join only IN's own keys may be unknown, so another equality becomes a key and also a residual.
        boolean narrowsOnly = kind == JoinKind.MARK && !inKey && !equality.nullsEqual();
        if (narrowsOnly) {
            residual.add(condition);
        }
        List<Expression> alike = Coercion.unify("IN", sides);
        int leftKey = left.add(alike.get(0));
        int rightKey = right.add(alike.get(1));
        keys.add(new JoinKey(
                swapped ? rightKey : leftKey, swapped ? leftKey : rightKey, narrowsOnly || equality.nullsEqual()));
    }

    private Inputs side(int column) {
        return column < leftWidth ? left : right;
    }

    private Expression source(int column) {
        return side(column).column(column < leftWidth ? column : column - leftWidth);
    }
}
