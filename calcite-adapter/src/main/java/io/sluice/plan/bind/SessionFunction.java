package io.sluice.plan.bind;

import io.sluice.column.DataType;
import io.sluice.exec.expression.ScalarFunction;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.CastTarget;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** The functions whose value is that of the statement or the session, and not computed from arguments. */
public enum SessionFunction {
    CURRENT_TIMESTAMP(DataType.TIMESTAMP_WITH_TIME_ZONE),
    NOW(DataType.TIMESTAMP_WITH_TIME_ZONE),
    LOCALTIMESTAMP(DataType.TIMESTAMP),
    CURRENT_DATE(DataType.DATE),
    CURDATE(DataType.DATE),
    TODAY(DataType.DATE),
    CURRENT_TIME(DataType.TIME),
    CURTIME(DataType.TIME),
    LOCALTIME(DataType.TIME),
    CURRENT_SCHEMA(DataType.VARCHAR),
    /** There are no catalogs, so this is the current schema too, as in MySQL. */
    DATABASE(DataType.VARCHAR),
    /** Empty, as the user name of JDBC's metadata is: nobody logs in. */
    USER(DataType.VARCHAR);

    // A DataType is a record of an enum and two numbers.
    @SuppressWarnings("ImmutableEnumChecker")
    private final DataType type;

    SessionFunction(DataType type) {
        this.type = type;
    }

    /** Takes a name in upper case. */
    static @Nullable SessionFunction find(String name) {
        for (SessionFunction function : values()) {
            if (function.name().equals(name)) {
                return function;
            }
        }
        return null;
    }

    public ScalarFunction.Category category() {
        return type.isText() ? ScalarFunction.Category.SYSTEM : ScalarFunction.Category.TIME_DATE;
    }

    RexNode bind(ExpressionNode.FunctionCall call, ExpressionBinder expressions) {
        Position at = call.at();
        boolean takesPrecision = !type.isText() && !type.equals(DataType.DATE);
        int digits = CastTarget.ANY_SIZE;
        if (takesPrecision
                && call.arguments().size() == 1
                && Literals.value(expressions.bind(call.arguments().getFirst())) instanceof Integer given
                && given >= 0) {
            digits = TypeTargets.fractionDigits(given);
        } else if (!call.arguments().isEmpty()) {
            throw at.invalid(this
                    + (takesPrecision ? " takes only a number of digits after the second." : " takes no arguments."));
        }
        if (type.isText()) {
            return Literals.natural(this == USER ? "" : expressions.context.namespace.schema());
        }
        BuiltIn clock = type.equals(DataType.TIMESTAMP_WITH_TIME_ZONE) ? BuiltIn.NOW : BuiltIn.LOCAL_NOW;
        return expressions.cast(expressions.types.call(clock, at), new CastTarget(type, digits, false), at);
    }
}
