package io.sluice.plan.bind;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.CastTarget;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ScalarOperator;
import io.sluice.plan.algebra.ValueType;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.ExpressionNode.Operation;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import java.time.Duration;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Binds the expressions of one query, over the rows of its FROM clause. A column wins over an alias of the select list.
 * Aggregates and window functions stay within the expressions until {@link SelectBinder} gives them nodes of their own.
 */
final class ExpressionBinder {
    final BindContext context;
    final Scope scope;
    final TypeChecker types;

    private final ComparisonBinder comparisons;
    private final SubqueryBinder subqueries;
    private final FunctionBinder functions;
    private final AggregateBinder aggregates;
    private final Map<String, Alias> aliases = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** The columns that have a value outside of aggregates; null while all have. For any other, an alias is meant. */
    private @Nullable ImmutableBitSet grouped;

    private boolean hasGroupingSets;

    private record Alias(RexNode value, SizeBudget.Cost cost, boolean isVolatile) {}

    /** Takes the definitions of the WINDOW clause. */
    ExpressionBinder(QueryBinder queries, Scope scope, List<QueryNode.NamedWindow> windows) {
        context = queries.context;
        this.scope = scope;
        types = new TypeChecker(context);
        subqueries = new SubqueryBinder(queries, scope, types);
        comparisons = new ComparisonBinder(this, subqueries);
        functions = new FunctionBinder(this);
        aggregates = new AggregateBinder(this, windows);
    }

    /** Whether an expression has one value throughout a run. */
    static boolean isConstant(RexNode value) {
        return Algebra.columns(value).isEmpty()
                && !Algebra.contains(
                        value,
                        call -> ScalarOperator.has(call, ScalarOperator.Trait.VOLATILE)
                                || Correlation.isArgument(call)
                                || Correlation.subquery(call) != null);
    }

    /** Binds an item of the select list, whose alias all later expressions can use. */
    RexNode item(ExpressionNode node, @Nullable String alias) {
        SizeBudget.Cost mark = context.budget.mark();
        int volatileCalls = context.volatileCalls();
        RexNode value = bind(node);
        Alias bound = new Alias(value, context.budget.costSince(mark), context.volatileCalls() > volatileCalls);
        if (alias != null) {
            aliases.putIfAbsent(alias, bound);
        }
        return value;
    }

    void expectGroupingSets() {
        hasGroupingSets = true;
    }

    void setGrouped(ImmutableBitSet columns) {
        grouped = columns;
    }

    /** Binds an expression in a clause that takes neither aggregates nor window functions. */
    RexNode plain(ExpressionNode node, String clause) {
        return AggregateBinder.requirePlain(bind(node), clause, node.at());
    }

    RexNode condition(ExpressionNode node) {
        return types.condition(bind(node), node.at());
    }

    /** Binds a number of rows, which must be known before the first row is read. */
    RexNode count(ExpressionNode node, String clause) {
        RexNode count = context.expect(plain(node, clause), DataType.BIGINT);
        if (!isConstant(count)) {
            throw node.at().invalid(clause + " takes a constant or a parameter.");
        }
        return count;
    }

    List<RexNode> bind(List<ExpressionNode> nodes) {
        List<RexNode> bound = new ArrayList<>();
        for (ExpressionNode node : nodes) {
            bound.add(bind(node));
        }
        return bound;
    }

    RexNode bind(ExpressionNode node) {
        context.budget.enter(1);
        Position at = node.at();
        RexNode bound = switch (node) {
            case ExpressionNode.Name name -> name(name);
            case ExpressionNode.Literal literal -> Literals.natural(literal.value());
            case ExpressionNode.Parameter parameter ->
                context.values.isEmpty()
                        ? new RexDynamicParam(ValueType.ANY, parameter.index())
                        : Literals.natural(context.values.get(parameter.index()));
            case ExpressionNode.Compared compared -> comparisons.compared(compared);
            case ExpressionNode.FunctionCall call ->
                AggregateBinder.takes(call) ? aggregate(call) : functions.call(call);
            case Operation operation -> operation(operation);
            case ExpressionNode.Calculation calculation -> calculation(calculation);
            case ExpressionNode.Between between -> comparisons.between(between);
            case ExpressionNode.Quantified quantified -> comparisons.quantified(quantified);
            case ExpressionNode.CaseWhen caseWhen -> caseWhen(caseWhen);
            case ExpressionNode.Cast cast -> cast(bind(cast.value()), TypeTargets.of(cast.type(), cast.lenient()), at);
            case ExpressionNode.IntervalLiteral interval -> interval(interval);
            case ExpressionNode.IntervalCount interval ->
                types.call(
                        BuiltIn.INTERVAL,
                        at,
                        context.expect(bind(interval.count()), DataType.BIGINT),
                        Literals.natural(interval.unit()));
            case ExpressionNode.Subquery subquery -> subqueries.value(subquery);
            case ExpressionNode.Exists exists -> subqueries.exists(exists.subquery());
            case ExpressionNode.Star _ -> throw at.invalid("* can stand only in a select list or in COUNT(*).");
            case ExpressionNode.Row _ ->
                throw at.unsupported(
                        "A ROW of several values",
                        "It can only be compared, or stand before IN or in COUNT(DISTINCT ...).");
        };
        context.budget.leave(1);
        return bound;
    }

    RexNode cast(RexNode value, CastTarget target, Position at) {
        DataType type = target.type();
        return types.call(target.operator(), List.of(type == null ? value : context.expect(value, type)), at);
    }

    private RexNode name(ExpressionNode.Name name) {
        Alias alias = name.parts().size() == 1 ? aliases.get(name.parts().getFirst()) : null;
        ColumnBinding column = scope.find(name);
        if (column != null && (alias == null || grouped == null || grouped.contains(Algebra.columns(column.value())))) {
            return context.use(column, name.at());
        } else if (alias == null) {
            throw scope.unknown(name, aliases.keySet());
        } else if (alias.isVolatile) {
            throw name.at()
                    .error(
                            ErrorCode.UNSUPPORTED,
                            "The alias " + name.parts().getFirst()
                                    + " stands for a random value, so only an enclosing query can use it.");
        }
        context.budget.spend(alias.cost);
        return hasGroupingSets ? Groups.possibleKey(alias.value) : alias.value;
    }

    private RexNode aggregate(ExpressionNode.FunctionCall call) {
        ImmutableBitSet outside = grouped;
        grouped = call.clauses().window() == null ? null : grouped;
        RexNode bound = aggregates.call(call);
        grouped = outside;
        return bound;
    }

    private RexNode operation(Operation operation) {
        List<RexNode> operands = new ArrayList<>();
        boolean logical = switch (operation.kind()) {
            case AND, OR, NOT, IS_TRUE, IS_FALSE -> true;
            default -> false;
        };
        for (ExpressionNode operand : operation.operands()) {
            operands.add(logical ? condition(operand) : bind(operand));
        }
        BuiltIn operator = BuiltIn.valueOf(operation.kind().name());
        // A chain of AND or OR has been checked operand by operand, and may be too long to be built for nothing.
        return operator == BuiltIn.AND || operator == BuiltIn.OR
                ? Algebra.call(ValueType.BOOLEAN, operator.operator, operands)
                : types.call(operator.operator, operands, operation.at());
    }

    private RexNode calculation(ExpressionNode.Calculation calculation) {
        Position at = calculation.at();
        ScalarOperator operator = BuiltIn.of(calculation.operator());
        RexNode left = bind(calculation.left());
        boolean moves = calculation.operator() == Arithmetic.ADD || calculation.operator() == Arithmetic.SUBTRACT;
        if (moves
                && calculation.right() instanceof ExpressionNode.IntervalLiteral(var _, int months, long micros)
                && months != 0
                && micros != 0) {
            // No interval has both months and days, so the date is moved by one and then by the other.
            RexNode moved = types.call(
                    operator, List.of(left, interval(new ExpressionNode.IntervalLiteral(at, months, 0))), at);
            return types.call(
                    operator, List.of(moved, interval(new ExpressionNode.IntervalLiteral(at, 0, micros))), at);
        }
        return types.call(operator, List.of(left, bind(calculation.right())), at);
    }

    private static RexNode interval(ExpressionNode.IntervalLiteral interval) {
        if (interval.months() != 0 && interval.micros() != 0) {
            throw interval.at()
                    .error(
                            ErrorCode.UNSUPPORTED,
                            "An interval of both months and shorter units can only be added to or subtracted from a date.");
        }
        return Literals.natural(
                interval.months() != 0
                        ? Period.ofMonths(interval.months())
                        : Duration.of(interval.micros(), ChronoUnit.MICROS));
    }

    private RexNode caseWhen(ExpressionNode.CaseWhen node) {
        ComparisonBinder.Operand subject = node.subject() == null ? null : comparisons.operand(node.subject());
        List<RexNode> operands = new ArrayList<>();
        List<RexNode> results = new ArrayList<>();
        for (ExpressionNode test : node.tests()) {
            operands.add(subject == null ? condition(test) : comparisons.compare(Comparison.EQUAL, subject, test));
            results.add(bind(node.results().get(results.size())));
            operands.add(results.getLast());
        }
        results.add(bind(node.otherwise()));
        operands.add(results.getLast());
        return types.call(BuiltIn.CASE.operator, operands, results, node.at());
    }
}
