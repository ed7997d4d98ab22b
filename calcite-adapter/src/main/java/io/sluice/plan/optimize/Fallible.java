package io.sluice.plan.optimize;

import io.sluice.plan.rel.Algebra;
import io.sluice.plan.rel.Operators;
import io.sluice.plan.rel.Types;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;

/**
 * The conditions that fail on everyday data: those that convert text, or divide by a column. They must not meet the
 * rows that a join or an earlier condition drops, so only a {@linkplain #screen screen} of them moves ahead of those.
 */
final class Fallible {
    private static final Set<String> READERS = Set.of("DATE()", "STRPTIME()", "TO_DATE()", "TO_TIMESTAMP()");

    private Fallible() {}

    static boolean is(RexNode condition) {
        return condition instanceof RexCall call
                && !call.op.equals(Operators.SCREEN)
                && (mayFail(call) || call.operands.stream().anyMatch(Fallible::is));
    }

    /** A condition that never fails, and keeps at least the rows that this one keeps or fails on. */
    static RexNode screen(RexNode condition) {
        return Algebra.condition(Operators.SCREEN, condition);
    }

    private static boolean mayFail(RexCall call) {
        String name = call.op.getName();
        List<RexNode> operands = call.operands;
        if (name.startsWith("CAST AS ") || READERS.contains(name)) {
            return isText(operands.get(0)) && !isText(call) && readsColumns(operands.get(0));
        }
        boolean divides = call.op.equals(Operators.of(SqlKind.DIVIDE))
                || call.op.equals(Operators.of(SqlKind.MOD))
                || name.equals("MOD()")
                || name.equals("DIV()");
        return divides && readsColumns(operands.get(1));
    }

    private static boolean isText(RexNode value) {
        return Types.dataType(value.getType()).isText();
    }

    private static boolean readsColumns(RexNode value) {
        return !Algebra.columns(value).isEmpty();
    }
}
