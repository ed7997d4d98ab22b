package io.sluice.plan.rel;

import io.sluice.exec.Columns;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/**
 * How a subquery refers to the query around it. It is treated as a function: {@code SUBQUERY(query, id, arguments...)}
 * binds values of the outer row, and {@code ARGUMENT(id, index)} inside reads one. The arguments are ordinary
 * expressions of the outer query, so, unlike Calcite's correlation variables, they stay right when its columns move.
 */
public final class Correlation {
    /** An equality in the condition of a mark join that has the three-valued logic of IN. */
    public static final SqlOperator IN_KEY = new SqlSpecialOperator("IN_KEY", SqlKind.OTHER);

    private static final SqlOperator SUBQUERY = new SqlSpecialOperator("SUBQUERY", SqlKind.OTHER);
    private static final SqlOperator ARGUMENT = new SqlSpecialOperator("ARGUMENT", SqlKind.OTHER);

    private Correlation() {}

    /** The parts of a SUBQUERY call. */
    public record Subquery(RexSubQuery query, int id, List<RexNode> arguments) {
        public RexNode toCall() {
            List<RexNode> operands = Columns.concat(List.of(query, Algebra.integer(id)), arguments);
            return Types.REX.makeCall(Types.nullable(query.getType()), SUBQUERY, operands);
        }
    }

    public static @Nullable Subquery subquery(RexNode node) {
        return node instanceof RexCall call && call.op.equals(SUBQUERY)
                ? new Subquery(
                        (RexSubQuery) call.operands.get(0),
                        RexLiteral.intValue(call.operands.get(1)),
                        Util.skip(call.operands, 2))
                : null;
    }

    public static RexNode argument(int id, int index, RelDataType type) {
        return Types.REX.makeCall(Types.nullable(type), ARGUMENT, List.of(Algebra.integer(id), Algebra.integer(index)));
    }

    /** Which argument of that subquery an expression is, or -1. */
    public static int argumentIndex(RexNode node, int id) {
        return node instanceof RexCall call
                        && call.op.equals(ARGUMENT)
                        && RexLiteral.intValue(call.operands.get(0)) == id
                ? RexLiteral.intValue(call.operands.get(1))
                : -1;
    }

    public static boolean isInKey(RexNode node) {
        return node instanceof RexCall call && call.op.equals(IN_KEY);
    }

    public static boolean readsArguments(RexNode node, int id) {
        return Algebra.contains(node, part -> argumentIndex(part, id) >= 0);
    }

    /** Puts values in the place of a subquery's arguments. */
    public static RexNode bind(RexNode node, int id, List<RexNode> values) {
        return Algebra.rewrite(node, call -> {
            int index = argumentIndex(call, id);
            return index < 0 ? null : values.get(index);
        });
    }
}
