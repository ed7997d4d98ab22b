package io.sluice.plan.bind;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.Functions;
import io.sluice.exec.expression.ScalarFunction;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.CastTarget;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.tree.ExpressionNode.FunctionCall;
import io.sluice.plan.tree.Position;
import io.sluice.settings.Nearest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.calcite.rex.RexNode;

/** Binds the calls of scalar functions: those of the registry, and the few that ask about the statement or the session. */
final class FunctionBinder {
    /** JDBC's unit for billionths of a second, which is finer than any value. */
    private static final String FRACTION = "FRAC_SECOND";

    private static final int NANOS_PER_MICRO = 1000;

    private final ExpressionBinder expressions;

    FunctionBinder(ExpressionBinder expressions) {
        this.expressions = expressions;
    }

    RexNode call(FunctionCall call) {
        String name = call.name();
        Position at = call.at();
        if (call.clauses().window() != null) {
            throw unknown("aggregate or window function", call, AggregateOperator.names());
        }
        SessionFunction session = SessionFunction.find(name);
        ScalarFunction function = Functions.find(name);
        if (session == null && function == null) {
            List<String> known = new ArrayList<>(AggregateOperator.names());
            Functions.all().forEach(other -> known.addAll(other.names()));
            throw unknown("function", call, known);
        } else if (!call.clauses().isEmpty()) {
            throw at.invalid("DISTINCT, ORDER BY, FILTER and IGNORE NULLS are for aggregates and window functions, and "
                    + name + " is neither.");
        }
        return session != null ? session.bind(call, expressions) : call(requireNonNull(function), call);
    }

    private RexNode call(ScalarFunction function, FunctionCall call) {
        BindContext context = expressions.context;
        if (function.isVolatile()) {
            context.addVolatileCall();
        }
        List<RexNode> arguments = expressions.bind(call.arguments());
        boolean inNanos = arguments.size() == 3
                && FRACTION.equals(Literals.value(arguments.getFirst()))
                && call.name().startsWith("TIMESTAMP");
        boolean adds = inNanos && call.name().equals("TIMESTAMPADD");
        if (inNanos) {
            arguments.set(0, Literals.natural("MICROSECOND"));
        }
        if (adds) {
            RexNode micros = byThousand(Arithmetic.DIVIDE, arguments.get(1), call.at());
            arguments.set(1, expressions.cast(micros, CastTarget.of(DataType.BIGINT), call.at()));
        }
        RexNode result = expressions.types.call(BuiltIn.of(function), arguments, call.at());
        return inNanos && !adds ? byThousand(Arithmetic.MULTIPLY, result, call.at()) : result;
    }

    private RexNode byThousand(Arithmetic operator, RexNode value, Position at) {
        return expressions.types.call(BuiltIn.of(operator), List.of(value, Literals.natural(NANOS_PER_MICRO)), at);
    }

    private static SluiceException unknown(String what, FunctionCall call, Collection<String> known) {
        String equivalent = ForeignFunctions.equivalent(call.name());
        String advice = equivalent == null ? Nearest.suggestion(call.name(), known) : " Try " + equivalent + ".";
        return call.at().error(ErrorCode.UNKNOWN_FUNCTION, "There is no " + what + " " + call.name() + "." + advice);
    }
}
