package io.sluice.plan.optimize;

import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.ColumnOrigin;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.ExpressionBuilder;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ScalarOperator;
import io.sluice.plan.algebra.ValueType;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;

/**
 * Finds the conditions that raise an error for some rows, as {@code ln(x) > 0} does. They must not meet the rows that a
 * join or an earlier condition drops, so only a {@linkplain #screen screen} of them moves ahead of those.
 */
final class Fallibility {
    private Fallibility() {}

    static boolean canFail(RexNode expression) {
        return expression instanceof RexCall call
                && !BuiltIn.SCREEN.isCalledBy(call)
                && (failsItself(call) || call.operands.stream().anyMatch(Fallibility::canFail));
    }

    /**
     * Whether a condition on the pairs of a join, or on the rows of another node, must be tested after all joins beneath. An
     * equality between two tables cannot be: it is the key that pairs their rows.
     */
    static boolean mustWait(RelNode node, RexNode condition) {
        if (Conditions.isEquality(condition) || BuiltIn.IN_KEY.isCalledBy(condition)) {
            int one = Algebra.columns(Conditions.operands(condition).get(0)).nextSetBit(0);
            int other = Algebra.columns(Conditions.operands(condition).get(1)).nextSetBit(0);
            if (one >= 0 && other >= 0 && areJoined(node, one, other)) {
                return false;
            }
        }
        return canFail(condition);
    }

    /** A condition that never fails, and keeps at least the rows that this one keeps or fails on. */
    static RexNode screen(RexNode condition) {
        return Conditions.of(BuiltIn.SCREEN, condition);
    }

    /** A fallible operator is safe for some types and constants, which the expression that it builds knows. */
    private static boolean failsItself(RexCall call) {
        // A call that reads no row fails for all rows or for none.
        if (!ScalarOperator.has(call, ScalarOperator.Trait.FALLIBLE)
                || (Algebra.columns(call).isEmpty() && !Algebra.contains(call, Correlation::isArgument))) {
            return false;
        }
        List<Expression> operands = new ArrayList<>();
        for (RexNode operand : call.operands) {
            if (ValueType.of(operand).isOpen() && Literals.constant(operand) == null) {
                return true;
            }
            operands.add(ExpressionBuilder.standIn(operand, operands.size(), "a value"));
        }

        try {
            return Expressions.isFallible(((ScalarOperator) call.op).build(operands));
        } catch (SluiceException needsParameter) {
            return true;
        }
    }

    /** Whether two columns come from different sides of some join. */
    private static boolean areJoined(RelNode node, int one, int other) {
        if (node instanceof Join join
                && (one < Algebra.width(join.getLeft())) != (other < Algebra.width(join.getLeft()))) {
            return true;
        }
        ColumnOrigin.Step first = ColumnOrigin.Step.down(node, one);
        ColumnOrigin.Step second = ColumnOrigin.Step.down(node, other);
        return first != null && second != null && areJoined(first.input(), first.column(), second.column());
    }
}
