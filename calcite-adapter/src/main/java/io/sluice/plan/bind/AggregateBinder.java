package io.sluice.plan.bind;

import static java.util.Objects.requireNonNull;

import io.sluice.error.SluiceException;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.OrderKey;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.ExpressionNode.FunctionCall;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import io.sluice.plan.tree.StatementLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;

/** Binds the calls of aggregate and window functions in one query. */
final class AggregateBinder {
    /** Aggregates that are COUNT in another form. */
    private static final Set<String> COUNTS = Set.of("COUNT_IF", "APPROX_COUNT_DISTINCT");

    private static final Set<String> GROUPINGS = Set.of("GROUPING", "GROUPING_ID");

    private final ExpressionBinder expressions;
    private final List<QueryNode.NamedWindow> windows;
    private int aggregates;

    AggregateBinder(ExpressionBinder expressions, List<QueryNode.NamedWindow> windows) {
        this.expressions = expressions;
        this.windows = windows;
    }

    static boolean takes(FunctionCall call) {
        return AggregateOperator.find(call.name()) != null
                || COUNTS.contains(call.name())
                || GROUPINGS.contains(call.name());
    }

    /** Fails if a value has an aggregate or a window function, which the clause does not take. */
    static RexNode requirePlain(RexNode value, String clause, Position at) {
        if (AggregateExpression.hasAggregate(value)) {
            throw at.invalid(
                    clause + " cannot have an aggregate." + (clause.equals("WHERE") ? " Test it in HAVING." : ""));
        }
        return requireNoWindow(value, clause, at);
    }

    static RexNode requireNoWindow(RexNode value, String clause, Position at) {
        if (AggregateExpression.hasWindow(value)) {
            boolean tests = clause.equals("WHERE") || clause.equals("HAVING");
            throw at.invalid(clause + " cannot have a window function." + (tests ? " Test it in QUALIFY." : ""));
        }
        return value;
    }

    RexNode call(FunctionCall call) {
        Position at = call.at();
        ExpressionNode.Clauses clauses = call.clauses();
        AggregateOperator function = GROUPINGS.contains(call.name())
                ? AggregateOperator.GROUPING
                : requireNonNull(AggregateOperator.find(COUNTS.contains(call.name()) ? "COUNT" : call.name()));
        checkClauses(call, function);
        boolean distinct = clauses.distinct() || call.name().equals("APPROX_COUNT_DISTINCT");
        List<OrderKey> order = WindowBinder.order(expressions, clauses.order());
        List<RexNode> arguments = arguments(call, function, distinct, order);
        RexNode filter = clauses.filter() == null ? null : expressions.condition(clauses.filter());
        RelDataType type;
        try {
            type = function.resultType(RexUtil.types(arguments));
        } catch (SluiceException e) {
            type = expressions.types.failed(e, arguments, at);
        }
        if (clauses.window() == null) {
            return checked(
                    new AggregateExpression(function, distinct, arguments, order, filter, null).toCall(type), at);
        } else if (filter != null) {
            // An aggregate passes over the rows in which its first argument is NULL.
            RexNode value = arguments.isEmpty() ? Literals.TRUE : arguments.removeFirst();
            arguments.addFirst(expressions.types.call(BuiltIn.CASE, at, filter, value, Literals.NULL));
        }
        RexNode windowed = new WindowBinder(expressions, windows)
                .bind(
                        new AggregateExpression(function, distinct, arguments, List.of(), null, null),
                        clauses.window(),
                        Boolean.TRUE.equals(clauses.ignoreNulls()))
                .toCall(type);
        Conditions.operands(windowed).forEach(operand -> requireNoWindow(operand, "A window function", at));
        return windowed;
    }

    /** Refuses each clause that would have no effect on this function, or that it cannot heed. */
    private static void checkClauses(FunctionCall call, AggregateOperator function) {
        Position at = call.at();
        ExpressionNode.Clauses clauses = call.clauses();
        AggregateFunction aggregate = function.aggregate();
        boolean skipsNulls = switch (function.window()) {
            case LAG, LEAD, FIRST_VALUE, LAST_VALUE, NTH_VALUE -> true;
            default -> false;
        };
        if (function.equals(AggregateOperator.GROUPING)) {
            if (!clauses.isEmpty()
                    || call.arguments().isEmpty()
                    || call.arguments().size() >= Long.SIZE) {
                throw at.invalid(call.name() + " takes up to 63 keys of GROUP BY, and nothing else.");
            }
        } else if (aggregate == null && clauses.window() == null) {
            throw at.invalid(call.name() + " is a window function, and needs OVER (...) after it.");
        } else if (clauses.ignoreNulls() != null && !skipsNulls) {
            throw at.unsupported((clauses.ignoreNulls() ? "IGNORE" : "RESPECT") + " NULLS for " + call.name());
        } else if (clauses.distinct() && aggregate == null) {
            throw at.unsupported("DISTINCT for " + call.name());
        } else if (clauses.window() != null
                && clauses.filter() != null
                && (aggregate == null || aggregate == AggregateFunction.FIRST || aggregate == AggregateFunction.LAST)) {
            throw at.unsupported("FILTER for " + call.name() + " over a window");
        } else if (clauses.window() != null
                && !clauses.order().isEmpty()
                && (!ordersItsValue(function) || clauses.order().getFirst().descending())) {
            throw at.unsupported("An ordered aggregate over a window");
        }
    }

    /** Whether the function's value is written in WITHIN GROUP, and not among its arguments. */
    private static boolean ordersItsValue(AggregateOperator function) {
        return function.takesFraction() || function.aggregate() == AggregateFunction.MODE;
    }

    private List<RexNode> arguments(
            FunctionCall call, AggregateOperator function, boolean distinct, List<OrderKey> order) {
        Position at = call.at();
        ExpressionNode only = call.arguments().size() == 1 && call.name().equals("COUNT")
                ? call.arguments().getFirst()
                : null;
        if (only instanceof ExpressionNode.Star star) {
            return rowsOf(star, distinct);
        } else if (only instanceof ExpressionNode.Row row) {
            return neverNull(expressions.bind(row.fields()), at);
        }
        List<RexNode> arguments = expressions.bind(call.arguments());
        if (COUNTS.contains(call.name()) && arguments.size() != 1) {
            throw at.invalid(call.name() + " takes one argument.");
        } else if (call.name().equals("COUNT_IF")) {
            RexNode condition = expressions.types.condition(arguments.getFirst(), at);
            arguments.set(0, expressions.types.call(BuiltIn.CASE, at, condition, Literals.TRUE, Literals.NULL));
        } else if (ordersItsValue(function) && !order.isEmpty()) {
            if (arguments.size() < (function.takesFraction() ? 2 : 1)) {
                arguments.addFirst(order.getFirst().value());
            }
            if (order.size() > 1 || !order.getFirst().value().equals(arguments.getFirst())) {
                throw at.invalid("The order of " + call.name() + " must have one key, which is its value.");
            }
        }
        return arguments;
    }

    /** What COUNT counts for {@code *}, or for {@code t.*}: the rows of that table, which an outer join may not find. */
    private List<RexNode> rowsOf(ExpressionNode.Star star, boolean distinct) {
        if (star.table().isEmpty()) {
            if (distinct) {
                throw star.at().unsupported("COUNT(DISTINCT *)", "Name the table, as in COUNT(DISTINCT t.*).");
            }
            return new ArrayList<>();
        }
        Scope.NamedTable table = expressions.scope.table(star.table(), star.at());
        List<RexNode> values = new ArrayList<>(List.of(table.presence()));
        if (distinct) {
            values.addAll(neverNull(
                    table.columns().visible().stream().map(ColumnBinding::value).toList(), star.at()));
        }
        return values;
    }

    /** Values that tell rows apart as their fields do. A row counts even if some of its fields are NULL. */
    private List<RexNode> neverNull(List<RexNode> fields, Position at) {
        List<RexNode> values = new ArrayList<>();
        for (RexNode field : fields) {
            values.add(expressions.types.call(BuiltIn.IS_NULL, at, field));
            values.add(expressions.types.call(BuiltIn.ZERO_IF_NULL, at, field));
        }
        return values;
    }

    private RexNode checked(RexNode aggregate, Position at) {
        if (++aggregates > StatementLimits.MAX_AGGREGATES) {
            throw StatementLimits.exceeded("has", StatementLimits.MAX_AGGREGATES, "aggregates in one SELECT");
        }
        for (RexNode operand : Conditions.operands(aggregate)) {
            if (AggregateExpression.hasAggregate(operand)) {
                throw at.invalid("Aggregates cannot be nested. Compute the inner one in a subquery.");
            }
            requireNoWindow(operand, "An aggregate", at);
        }
        if (Algebra.columns(aggregate).isEmpty() && Algebra.contains(aggregate, Correlation::isArgument)) {
            throw at.unsupported(
                    "In a subquery, an aggregate of an outer query's columns alone",
                    "Compute it in a WITH query first.");
        }
        return aggregate;
    }
}
