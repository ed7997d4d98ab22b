package io.sluice.plan.bind;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.PreviousRound;
import io.sluice.plan.algebra.ScalarOperator;
import io.sluice.plan.algebra.ValuesList;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.TableNode;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.logical.LogicalRepeatUnion;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/**
 * Binds GENERATE_SERIES as a recursive query:
 *
 * <pre>
 * WITH RECURSIVE series (value, stop, step) AS (
 *     VALUES (start, stop, step) UNION ALL SELECT value + step, stop, step FROM series WHERE within(value + step))
 * SELECT value FROM series WHERE within(value)
 * </pre>
 */
final class SeriesBinder {
    private static final String USAGE =
            "GENERATE_SERIES takes two integers and an optional step, or two dates or timestamps and an interval.";

    private static final ScalarOperator BOUND = operator("SERIES_BOUND", all -> bound(all.getFirst()));
    private static final ScalarOperator STEP = operator("SERIES_STEP", all -> step(all.getFirst()));
    private static final ScalarOperator NEXT = operator("SERIES_NEXT", all -> next(all.get(0), all.get(1), all.get(2)));
    private static final ScalarOperator WITHIN =
            operator("SERIES_WITHIN", all -> within(all.get(0), all.get(1), all.get(2)));

    private SeriesBinder() {}

    static BoundTable bind(TableNode.TableFunction call, QueryBinder queries, @Nullable OuterQuery before) {
        Position at = call.at();
        if (call.arguments().size() < 2 || call.arguments().size() > 3) {
            throw at.invalid(USAGE);
        }
        ExpressionBinder expressions = new ExpressionBinder(queries, Scope.empty(before), List.of());
        TypeChecker types = expressions.types;
        List<RexNode> first = new ArrayList<>();
        for (ExpressionNode argument : call.arguments()) {
            RexNode value = expressions.plain(argument, "GENERATE_SERIES");
            if (Algebra.contains(value, Correlation::isArgument)) {
                throw argument.at()
                        .error(
                                ErrorCode.UNSUPPORTED,
                                "GENERATE_SERIES cannot take a column. Make the longest series, with a subquery for a bound, and join it on a condition.");
            }
            first.add(types.call(first.size() < 2 ? BOUND : STEP, List.of(value), at));
        }
        if (first.size() == 2) {
            first.add(Literals.natural(1));
        }
        RelNode seed = VolatileCalls.project(ValuesList.oneRow(), first);
        RelNode round = new PreviousRound(seed);
        List<RexNode> next = Algebra.fields(round);
        next.set(0, types.call(NEXT, next, at));
        RelNode step = Algebra.project(
                Algebra.filter(round, List.of(types.condition(types.call(WITHIN, next, at), at))), next);
        RelNode all = LogicalRepeatUnion.create(seed, step, true, null);
        RelNode series = Algebra.pick(
                Algebra.filter(all, List.of(types.condition(types.call(WITHIN, Algebra.fields(all), at), at))),
                List.of(0));
        return new BoundTable(series, List.of(ColumnBinding.of(call.name(), Algebra.field(series, 0), null)));
    }

    private static ScalarOperator operator(String name, ScalarOperator.Builder builder) {
        return new ScalarOperator(name, SqlKind.OTHER_FUNCTION, builder);
    }

    private static Expression bound(Expression value) {
        if (TypeRules.isInteger(value.type())) {
            return Casts.cast(value, DataType.BIGINT);
        }
        require(TypeRules.hasDate(value.type()) || Coercion.isUntyped(value));
        return TypeRules.isTimestamp(value.type()) ? value : Casts.cast(value, DataType.TIMESTAMP);
    }

    private static Expression step(Expression value) {
        Expression step = value.type().isText() ? Coercion.adopt(value, DataType.INTERVAL_MICROS) : value;
        require(TypeRules.isInteger(step.type()) || TypeRules.isInterval(step.type()));
        return step;
    }

    private static Expression next(Expression value, Expression stop, Expression step) {
        boolean integers = TypeRules.isInteger(value.type());
        require(TypeRules.isInteger(stop.type()) == integers && TypeRules.isInteger(step.type()) == integers);
        return Expressions.arithmetic(Arithmetic.ADD, value, step);
    }

    /** Never true for a step of zero. */
    private static Expression within(Expression value, Expression stop, Expression step) {
        Expression next = next(value, stop, step);
        return Expressions.or(List.of(
                Expressions.and(List.of(
                        Expressions.compare(Comparison.LESS_OR_EQUAL, value, stop),
                        Expressions.compare(Comparison.GREATER, next, value))),
                Expressions.and(List.of(
                        Expressions.compare(Comparison.GREATER_OR_EQUAL, value, stop),
                        Expressions.compare(Comparison.LESS, next, value)))));
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new SluiceException(ErrorCode.INVALID_QUERY, USAGE);
        }
    }
}
