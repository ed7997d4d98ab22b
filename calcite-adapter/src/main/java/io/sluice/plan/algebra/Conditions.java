package io.sluice.plan.algebra;

import io.sluice.exec.expression.core.Comparison;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;

/** Builds conditions, and takes them apart. */
public final class Conditions {
    private Conditions() {}

    public static RexNode of(BuiltIn operator, RexNode... operands) {
        return Algebra.call(ValueType.BOOLEAN, operator.operator, List.of(operands));
    }

    public static RexNode compare(Comparison comparison, RexNode left, RexNode right) {
        return Algebra.call(ValueType.BOOLEAN, BuiltIn.of(comparison), List.of(left, right));
    }

    public static RexNode and(List<RexNode> conditions) {
        return junction(BuiltIn.AND, Literals.TRUE, conditions);
    }

    public static RexNode or(List<RexNode> conditions) {
        return junction(BuiltIn.OR, Literals.FALSE, conditions);
    }

    /** The same condition with no AND directly within an AND, and no OR within an OR, as Calcite's Filter wants it. */
    static RexNode flat(RexNode condition) {
        return Algebra.rewrite(condition, call -> {
            if (!call.isA(SqlKind.AND) && !call.isA(SqlKind.OR)) {
                return null;
            }
            List<RexNode> operands = new ArrayList<>();
            for (RexNode operand : call.operands) {
                operands.add(flat(operand));
            }
            return call.isA(SqlKind.AND) ? and(operands) : or(operands);
        });
    }

    /** The conditions that must all hold for this one to, in their order; none for TRUE. */
    public static List<RexNode> conjuncts(RexNode condition) {
        List<RexNode> conjuncts = new ArrayList<>();
        for (RexNode part : parts(BuiltIn.AND, condition)) {
            RexNode negated = part.isA(SqlKind.NOT) ? operands(part).getFirst() : part;
            if (part.isA(SqlKind.NOT) && negated.isA(SqlKind.NOT)) {
                conjuncts.addAll(conjuncts(operands(negated).getFirst()));
            } else if (part.isA(SqlKind.NOT) && negated.isA(SqlKind.OR)) {
                operands(negated).forEach(branch -> conjuncts.addAll(conjuncts(of(BuiltIn.NOT, branch))));
            } else if (!part.equals(Literals.TRUE)) {
                conjuncts.add(part);
            }
        }
        return conjuncts;
    }

    /** The branches of an OR, or else the condition itself. */
    public static List<RexNode> disjuncts(RexNode condition) {
        return parts(BuiltIn.OR, condition);
    }

    /** Whether a condition is {@code =} or IS NOT DISTINCT FROM. */
    public static boolean isEquality(RexNode condition) {
        return condition.isA(SqlKind.EQUALS) || condition.isA(SqlKind.IS_NOT_DISTINCT_FROM);
    }

    /** The operands of a node that is known to be a call. */
    public static List<RexNode> operands(RexNode call) {
        return ((RexCall) call).operands;
    }

    private static RexNode junction(BuiltIn operator, RexNode neutral, List<RexNode> conditions) {
        Set<RexNode> parts = new LinkedHashSet<>();
        for (RexNode condition : conditions) {
            parts.addAll(parts(operator, condition));
        }
        parts.remove(neutral);
        if (parts.size() < 2) {
            return parts.isEmpty() ? neutral : parts.iterator().next();
        }
        return Algebra.call(ValueType.BOOLEAN, operator.operator, List.copyOf(parts));
    }

    private static List<RexNode> parts(BuiltIn operator, RexNode condition) {
        List<RexNode> parts = new ArrayList<>();
        if (operator.isCalledBy(condition)) {
            for (RexNode operand : operands(condition)) {
                parts.addAll(parts(operator, operand));
            }
        } else {
            parts.add(condition);
        }
        return parts;
    }
}
