package io.sluice.plan.rel;

import static java.util.Objects.requireNonNull;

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
import io.sluice.plan.rel.ScalarOperator.Nature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** The operators of SQL's own syntax. Those that the optimizer reasons about are Calcite's again in the algebra. */
public final class Operators {
    private static final Map<SqlKind, ScalarOperator> BY_KIND = new HashMap<>();
    private static final Map<SqlOperator, SqlOperator> STANDARD = new HashMap<>();

    public static final ScalarOperator AND = standard(SqlStdOperatorTable.AND, Expressions::and);
    public static final ScalarOperator OR = standard(SqlStdOperatorTable.OR, Expressions::or);
    public static final ScalarOperator NOT = standard(SqlStdOperatorTable.NOT, unary(Expressions::not));

    /** Of the value and then the items. */
    public static final ScalarOperator IN =
            new ScalarOperator("IN", Nature.PLAIN, all -> Expressions.in(all.get(0), all.subList(1, all.size())));
    /** Of conditions and results in turn, and then the ELSE. */
    public static final ScalarOperator CASE = own(SqlKind.CASE, "CASE", Nature.PLAIN, Operators::caseWhen);

    public static final ScalarOperator COALESCE =
            own(SqlKind.COALESCE, "COALESCE", Nature.PLAIN, Expressions::coalesce);
    public static final ScalarOperator LIKE = like("LIKE", false);
    public static final ScalarOperator ILIKE = like("ILIKE", true);
    public static final ScalarOperator SIMILAR = new ScalarOperator(
            "SIMILAR TO", Nature.STRICT, all -> Expressions.similarTo(all.get(0), all.get(1), optional(all, 2)));
    public static final ScalarOperator CONCAT = new ScalarOperator("||", Nature.STRICT, binary(Expressions::concat));

    /** Of a subquery's first value and its number of rows: the value, or a failure if there were several. */
    public static final ScalarOperator SINGLE_ROW =
            new ScalarOperator("SINGLE_ROW", Nature.PLAIN, Operators::singleRow);

    /** Of a condition that is tested again later: the same, but true where it would fail. */
    public static final ScalarOperator SCREEN =
            new ScalarOperator("SCREEN", Nature.PLAIN, all -> Expressions.screen(all.get(0)));

    /** Of a count and the name of a unit. */
    public static final ScalarOperator INTERVAL =
            new ScalarOperator("INTERVAL", Nature.STRICT, binary(Operators::interval));

    /** Wraps the offset of a window frame that is a distance between values. */
    public static final ScalarOperator RANGE = new ScalarOperator("RANGE", Nature.PLAIN, all -> all.get(0));

    /** Wraps the offset of a window frame that counts sets of peers. */
    public static final ScalarOperator GROUPS = new ScalarOperator("GROUPS", Nature.PLAIN, all -> all.get(0));

    /** The start of the run, which {@link Scalars} supplies. */
    public static final ScalarOperator NOW = clock("NOW", DataType.TIMESTAMP_WITH_TIME_ZONE);

    public static final ScalarOperator LOCAL_NOW = clock("LOCALTIMESTAMP", DataType.TIMESTAMP);

    static {
        comparison(SqlStdOperatorTable.EQUALS, Comparison.EQUAL);
        comparison(SqlStdOperatorTable.NOT_EQUALS, Comparison.NOT_EQUAL);
        comparison(SqlStdOperatorTable.LESS_THAN, Comparison.LESS);
        comparison(SqlStdOperatorTable.LESS_THAN_OR_EQUAL, Comparison.LESS_OR_EQUAL);
        comparison(SqlStdOperatorTable.GREATER_THAN, Comparison.GREATER);
        comparison(SqlStdOperatorTable.GREATER_THAN_OR_EQUAL, Comparison.GREATER_OR_EQUAL);
        comparison(SqlStdOperatorTable.IS_DISTINCT_FROM, Comparison.DISTINCT);
        comparison(SqlStdOperatorTable.IS_NOT_DISTINCT_FROM, Comparison.NOT_DISTINCT);
        standard(SqlStdOperatorTable.IS_NULL, unary(Expressions::isNull));
        standard(SqlStdOperatorTable.IS_NOT_NULL, unary(Expressions::isNotNull));
        standard(SqlStdOperatorTable.IS_TRUE, unary(Expressions::isTrue));
        standard(SqlStdOperatorTable.IS_NOT_TRUE, unary(Expressions::isNotTrue));
        standard(SqlStdOperatorTable.IS_FALSE, unary(Expressions::isFalse));
        standard(SqlStdOperatorTable.IS_NOT_FALSE, unary(Expressions::isNotFalse));
        arithmetic(SqlKind.PLUS, Arithmetic.ADD);
        arithmetic(SqlKind.MINUS, Arithmetic.SUBTRACT);
        arithmetic(SqlKind.TIMES, Arithmetic.MULTIPLY);
        arithmetic(SqlKind.DIVIDE, Arithmetic.DIVIDE);
        arithmetic(SqlKind.MOD, Arithmetic.MODULO);
        own(SqlKind.MINUS_PREFIX, "NEGATE", Nature.STRICT, unary(Expressions::negate));
    }

    private Operators() {}

    /** The operator for a kind of Calcite's, or null. */
    public static @Nullable ScalarOperator find(SqlKind kind) {
        return BY_KIND.get(kind);
    }

    public static ScalarOperator of(SqlKind kind) {
        return requireNonNull(find(kind));
    }

    /** The operator that stands for one in the algebra. */
    public static SqlOperator inAlgebra(SqlOperator operator) {
        return STANDARD.getOrDefault(operator, operator);
    }

    public static ScalarOperator cast(DataType type, boolean lenient) {
        return lenient
                ? new ScalarOperator(
                        "TRY_CAST AS " + type, Nature.PLAIN, unary(value -> Expressions.tryCast(value, type)))
                : new ScalarOperator("CAST AS " + type, Nature.STRICT, unary(value -> Expressions.cast(value, type)));
    }

    /** Whether this is a CAST or a TRY_CAST. */
    public static boolean isCast(SqlOperator operator) {
        return operator.getName().startsWith("CAST AS ") || operator.getName().startsWith("TRY_CAST AS ");
    }

    /** The value decides which of the two types of interval it becomes. */
    public static ScalarOperator castToInterval(boolean lenient) {
        return new ScalarOperator(
                (lenient ? "TRY_CAST" : "CAST") + " AS INTERVAL",
                Nature.PLAIN,
                all -> cast(Casts.intervalFor(all.get(0)), lenient).build(all));
    }

    /** Puts some fixed value of the same type in the place of NULL. */
    public static ScalarOperator zeroIfNull() {
        return new ScalarOperator("ZERO_IF_NULL", Nature.PLAIN, unary(value -> {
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
        }));
    }

    /** A value of any type, as a call without arguments. */
    public static ScalarOperator constant(Expression value) {
        return new ScalarOperator(value + " AS " + value.type(), Nature.PLAIN, none -> value);
    }

    /** Random calls equal each other only if they were written in one place. */
    public static ScalarOperator function(ScalarFunction function, SqlParserPos place) {
        return !function.isVolatile()
                ? new ScalarOperator(function.name() + "()", Nature.PLAIN, function::build)
                : new ScalarOperator(function.name() + "() at " + place, Nature.VOLATILE, function::build);
    }

    private static ScalarOperator standard(SqlOperator standard, Function<List<Expression>, Expression> builder) {
        ScalarOperator operator = own(standard.getKind(), standard.getName(), Nature.PLAIN, builder);
        STANDARD.put(operator, standard);
        return operator;
    }

    private static ScalarOperator own(
            SqlKind kind, String name, Nature nature, Function<List<Expression>, Expression> builder) {
        ScalarOperator operator = new ScalarOperator(name, nature, builder);
        BY_KIND.put(kind, operator);
        return operator;
    }

    private static void comparison(SqlOperator standard, Comparison comparison) {
        standard(standard, binary((left, right) -> Expressions.compare(comparison, left, right)));
    }

    private static void arithmetic(SqlKind kind, Arithmetic operator) {
        own(
                kind,
                operator.symbol(),
                Nature.STRICT,
                binary((left, right) -> Expressions.arithmetic(operator, left, right)));
    }

    private static ScalarOperator like(String name, boolean ignoreCase) {
        return new ScalarOperator(
                name, Nature.STRICT, all -> Expressions.like(all.get(0), all.get(1), optional(all, 2), ignoreCase));
    }

    private static ScalarOperator clock(String name, DataType type) {
        return new ScalarOperator(name, Nature.PLAIN, none -> new ColumnReference(0, type, name));
    }

    private static Expression interval(Expression count, Expression unit) {
        Expression one = Expressions.constant(DataType.VARCHAR, "1 " + Expressions.valueOf(unit));
        return Expressions.arithmetic(
                Arithmetic.MULTIPLY, Coercion.adopt(count, DataType.BIGINT), Casts.cast(one, Casts.intervalFor(one)));
    }

    private static Expression caseWhen(List<Expression> all) {
        List<Expression> conditions = new ArrayList<>();
        List<Expression> results = new ArrayList<>();
        for (int i = 0; i + 1 < all.size(); i += 2) {
            conditions.add(all.get(i));
            results.add(all.get(i + 1));
        }
        return Expressions.caseWhen(conditions, results, all.get(all.size() - 1));
    }

    private static Expression singleRow(List<Expression> all) {
        Expression value = all.get(0);
        Expression rows = all.get(1);
        Expression failure = Expressions.rowByRow("TOO_MANY_ROWS", value.type(), List.of(rows), count -> {
            throw new SluiceException(
                    ErrorCode.CARDINALITY,
                    "A subquery that is used as a value gave " + count.get(0) + " rows; it may give one at most.");
        });
        Expression several = Expressions.compare(Comparison.GREATER, rows, Expressions.constant(DataType.BIGINT, 1));
        return Expressions.caseWhen(List.of(several), List.of(failure), value);
    }

    private static @Nullable Expression optional(List<Expression> all, int index) {
        return index < all.size() ? all.get(index) : null;
    }

    private static Function<List<Expression>, Expression> unary(UnaryOperator<Expression> builder) {
        return all -> builder.apply(all.get(0));
    }

    private static Function<List<Expression>, Expression> binary(BinaryOperator<Expression> builder) {
        return all -> builder.apply(all.get(0), all.get(1));
    }
}
