package io.sluice.plan.algebra;

import static io.sluice.plan.algebra.ScalarOperator.Trait.FALLIBLE;
import static io.sluice.plan.algebra.ScalarOperator.Trait.STRICT;
import static io.sluice.plan.algebra.ScalarOperator.Trait.VOLATILE;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.ScalarFunction;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/** The operators of SQL's own syntax, and those that the optimizer adds. */
public enum BuiltIn {
    AND(SqlKind.AND),
    OR(SqlKind.OR),
    NOT(SqlKind.NOT),
    IS_NULL(SqlKind.IS_NULL),
    IS_NOT_NULL(SqlKind.IS_NOT_NULL),
    IS_TRUE(SqlKind.IS_TRUE),
    IS_FALSE(SqlKind.IS_FALSE),
    COALESCE(SqlKind.COALESCE),
    /** Of conditions and results in turn, and then the ELSE. */
    CASE(SqlKind.CASE),
    /** Of a value of another type, such as a text constant: that value as a condition. */
    AS_CONDITION(SqlKind.OTHER_FUNCTION, STRICT),
    /** Of the value and then the items. */
    IN(SqlKind.OTHER_FUNCTION),
    LIKE(SqlKind.OTHER_FUNCTION, STRICT, FALLIBLE),
    ILIKE(SqlKind.OTHER_FUNCTION, STRICT, FALLIBLE),
    SIMILAR(SqlKind.OTHER_FUNCTION, STRICT, FALLIBLE),
    CONCAT(SqlKind.OTHER_FUNCTION, STRICT),
    NEGATE(SqlKind.OTHER_FUNCTION, STRICT, FALLIBLE),
    PLUS(SqlKind.OTHER_FUNCTION, STRICT),
    /** Of a count and the name of a unit. */
    INTERVAL(SqlKind.OTHER_FUNCTION, STRICT, FALLIBLE),
    /** Of a subquery's first value and its number of rows: the value, or an error if there were several. */
    SINGLE_ROW(SqlKind.OTHER_FUNCTION, FALLIBLE),
    /** Of a condition that is tested again later: the same, but true where it would fail. */
    SCREEN(SqlKind.OTHER_FUNCTION),
    /** An equality in the condition of a mark join that has the three-valued logic of IN. */
    IN_KEY(SqlKind.OTHER_FUNCTION),
    /** Of any value: itself, or some fixed value of its type in the place of NULL. */
    ZERO_IF_NULL(SqlKind.OTHER_FUNCTION),
    /** Of a number or a date in a column of a set operation that also has a label, such as 'Total': its text. */
    BESIDE_LABEL(SqlKind.OTHER_FUNCTION, STRICT),

    /** The start of the run, which {@link ExpressionBuilder} supplies. */
    NOW(SqlKind.OTHER_FUNCTION),
    LOCAL_NOW(SqlKind.OTHER_FUNCTION);

    // Calcite's operators are immutable, though Error Prone cannot tell.
    @SuppressWarnings("ImmutableEnumChecker")
    public final ScalarOperator operator;

    BuiltIn(SqlKind kind, ScalarOperator.Trait... traits) {
        operator = new ScalarOperator(name(), kind, this, this::build, traits);
    }

    /** Whether a node is a call of this operator. */
    public boolean isCalledBy(RexNode node) {
        return ScalarOperator.keyOf(node) == this;
    }

    public static ScalarOperator of(Comparison comparison) {
        SqlKind kind = switch (comparison) {
            case EQUAL -> SqlKind.EQUALS;
            case NOT_EQUAL -> SqlKind.NOT_EQUALS;
            case LESS -> SqlKind.LESS_THAN;
            case LESS_OR_EQUAL -> SqlKind.LESS_THAN_OR_EQUAL;
            case GREATER -> SqlKind.GREATER_THAN;
            case GREATER_OR_EQUAL -> SqlKind.GREATER_THAN_OR_EQUAL;
            case DISTINCT -> SqlKind.IS_DISTINCT_FROM;
            case NOT_DISTINCT -> SqlKind.IS_NOT_DISTINCT_FROM;
        };
        return new ScalarOperator(
                comparison.symbol(), kind, comparison, all -> Expressions.compare(comparison, all.get(0), all.get(1)));
    }

    public static ScalarOperator of(Arithmetic arithmetic) {
        return new ScalarOperator(
                arithmetic.symbol(),
                SqlKind.OTHER_FUNCTION,
                arithmetic,
                all -> Expressions.arithmetic(arithmetic, all.get(0), all.get(1)),
                STRICT,
                FALLIBLE);
    }

    /** Each call of a volatile function has an operator of its own, which equals no other. */
    public static ScalarOperator of(ScalarFunction function) {
        List<ScalarOperator.Trait> traits = new ArrayList<>();
        if (function.isStrict()) {
            traits.add(STRICT);
        }
        if (function.isFallible()) {
            traits.add(FALLIBLE);
        }
        if (function.isVolatile()) {
            traits.add(VOLATILE);
        }
        return new ScalarOperator(
                function.name(),
                SqlKind.OTHER_FUNCTION,
                function.isVolatile() ? new Object() : function,
                function::build,
                traits.toArray(new ScalarOperator.Trait[0]));
    }

    private Expression build(List<Expression> all) {
        return switch (this) {
            case AND -> Expressions.and(all);
            case OR -> Expressions.or(all);
            case NOT -> Expressions.not(all.getFirst());
            case IS_NULL -> Expressions.isNull(all.getFirst());
            case IS_NOT_NULL -> Expressions.isNotNull(all.getFirst());
            case IS_TRUE -> Expressions.isTrue(all.getFirst());
            case IS_FALSE -> Expressions.isFalse(all.getFirst());
            case COALESCE -> Expressions.coalesce(all);
            case CASE -> caseWhen(all);
            case AS_CONDITION -> Coercion.condition(all.getFirst());
            case IN -> Expressions.in(all.getFirst(), all.subList(1, all.size()));
            case LIKE, ILIKE -> Expressions.like(all.get(0), all.get(1), escape(all), this == ILIKE);
            case SIMILAR -> Expressions.similarTo(all.get(0), all.get(1), escape(all));
            case CONCAT -> Expressions.concat(all.get(0), all.get(1));
            case NEGATE -> Expressions.negate(all.getFirst());
            case PLUS -> all.getFirst();
            case INTERVAL -> interval(all.get(0), all.get(1));
            case SINGLE_ROW -> singleRow(all.get(0), all.get(1));
            case SCREEN -> Expressions.screen(all.getFirst());
            case IN_KEY -> Expressions.compare(Comparison.EQUAL, all.get(0), all.get(1));
            case BESIDE_LABEL -> Expressions.cast(all.getFirst(), DataType.VARCHAR);
            case ZERO_IF_NULL -> zeroIfNull(all.getFirst());

            case NOW -> new ColumnReference(0, DataType.TIMESTAMP_WITH_TIME_ZONE, name());
            case LOCAL_NOW -> new ColumnReference(0, DataType.TIMESTAMP, name());
        };
    }

    private static @Nullable Expression escape(List<Expression> all) {
        return all.size() > 2 ? all.get(2) : null;
    }

    private static Expression caseWhen(List<Expression> all) {
        List<Expression> conditions = new ArrayList<>();
        List<Expression> results = new ArrayList<>();
        for (int index = 0; index + 1 < all.size(); index += 2) {
            conditions.add(all.get(index));
            results.add(all.get(index + 1));
        }
        return Expressions.caseWhen(conditions, results, all.getLast());
    }

    private static Expression interval(Expression count, Expression unit) {
        Expression one = Expressions.constant(DataType.VARCHAR, "1 " + Expressions.valueOf(unit));
        return Expressions.arithmetic(
                Arithmetic.MULTIPLY, Coercion.adopt(count, DataType.BIGINT), Casts.cast(one, Casts.intervalFor(one)));
    }

    private static Expression singleRow(Expression value, Expression rows) {
        Expression failure = Expressions.rowByRow("TOO_MANY_ROWS", value.type(), List.of(rows), count -> {
            throw new SluiceException(
                    ErrorCode.CARDINALITY,
                    "A subquery that is used as a value gave " + count.getFirst() + " rows; it may give one at most.");
        });
        Expression several = Expressions.compare(Comparison.GREATER, rows, Expressions.constant(DataType.BIGINT, 1));
        return Expressions.caseWhen(List.of(several), List.of(failure), value);
    }

    private static Expression zeroIfNull(Expression value) {
        String zero = switch (value.type().kind()) {
            case BOOLEAN -> "false";
            case DATE, TIMESTAMP, TIMESTAMP_WITH_TIME_ZONE -> "1970-01-01";
            case TIME -> "00:00:00";
            case INTERVAL_MONTHS -> "0 months";
            case INTERVAL_MICROS -> "0 days";
            default -> "0";
        };
        return Expressions.coalesce(
                List.of(value, Expressions.cast(Expressions.constant(DataType.VARCHAR, zero), value.type())));
    }
}
