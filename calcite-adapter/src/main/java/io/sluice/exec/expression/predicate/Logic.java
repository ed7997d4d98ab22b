package io.sluice.exec.expression.predicate;

import io.sluice.column.DataType;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Builds AND, OR, NOT and the tests for NULL and truth. */
public final class Logic {
    /** Operands that cannot fail come first, cheapest first. The others keep their order, so that {@code b <> 0} still protects a later {@code a / b}. */
    private static final Comparator<Expression> TEST_ORDER = (left, right) -> Long.compare(rank(left), rank(right));

    private Logic() {}

    public static Expression and(List<Expression> operands) {
        return junction(true, operands);
    }

    public static Expression or(List<Expression> operands) {
        return junction(false, operands);
    }

    public static List<Expression> conjuncts(Expression condition) {
        if (condition instanceof Junction junction && junction.isConjunction()) {
            return junction.arguments();
        }
        return isConstant(condition, true) ? List.of() : List.of(condition);
    }

    /** Moves the negation into the comparisons beneath, where it costs nothing. */
    public static Expression not(Expression operand) {
        Expression condition = Coercion.condition(operand);
        return switch (condition) {
            case Match match -> match.negate();
            case Junction junction -> {
                List<Expression> negated = new ArrayList<>();
                for (Expression argument : junction.arguments()) {
                    negated.add(not(argument));
                }
                yield junction(!junction.isConjunction(), negated);
            }
            case KernelCall call
            when call.kernel() == TruthTest.IS_NULL ->
                KernelCall.seeingNulls(
                        CallNotation.postfix("IS NOT NULL"), DataType.BOOLEAN, call.arguments(), TruthTest.IS_NOT_NULL);
            default ->
                KernelCall.strict(
                        new CallNotation("NOT (", "", ")"), DataType.BOOLEAN, List.of(condition), TruthTest.NOT);
        };
    }

    public static Expression isNull(Expression value) {
        return KernelCall.seeingNulls(
                CallNotation.postfix("IS NULL"), DataType.BOOLEAN, List.of(value), TruthTest.IS_NULL);
    }

    /** IS TRUE or IS FALSE. */
    public static Expression is(Expression condition, boolean truth) {
        return KernelCall.seeingNulls(
                new CallNotation("(", "", truth ? ") IS TRUE" : ") IS FALSE"),
                DataType.BOOLEAN,
                List.of(Coercion.condition(condition)),
                truth ? TruthTest.IS_TRUE : TruthTest.IS_FALSE);
    }

    private static Expression junction(boolean conjunction, List<Expression> operands) {
        List<Expression> flat = new ArrayList<>();
        for (Expression operand : operands) {
            Expression condition = Coercion.condition(operand);
            if (isConstant(condition, !conjunction)) {
                return condition;
            } else if (condition instanceof Junction nested && nested.isConjunction() == conjunction) {
                flat.addAll(nested.arguments());
            } else if (!isConstant(condition, conjunction)) {
                flat.add(condition);
            }
        }
        List<Expression> fused = conjunction ? PredicateMerging.ranges(flat) : PredicateMerging.lists(flat);
        if (fused.isEmpty()) {
            return conjunction ? Constant.TRUE : Constant.FALSE;
        } else if (fused.size() == 1) {
            return fused.getFirst();
        }
        fused.sort(TEST_ORDER);
        return new Junction(conjunction, fused).folded();
    }

    private static boolean isConstant(Expression condition, boolean truth) {
        return condition instanceof Constant constant && constant.value() instanceof Boolean value && value == truth;
    }

    private static long rank(Expression operand) {
        return Call.canFail(operand) ? Long.MAX_VALUE : Call.cost(operand);
    }
}
