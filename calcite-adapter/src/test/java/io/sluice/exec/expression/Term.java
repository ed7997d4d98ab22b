package io.sluice.exec.expression;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An expression together with the SQL that asks DuckDB for the same. The two are built side by side. */
record Term(Expression expression, String sql) {
    static Term literal(DataType type, Object value) {
        String spelled = value instanceof BigDecimal decimal ? decimal.toPlainString() : String.valueOf(value);
        if (value instanceof LocalDateTime dateTime) {
            spelled = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(dateTime);
        }
        String quoted = value == null ? "NULL" : "'" + spelled.replace("'", "''") + "'";
        return new Term(Expressions.constant(type, value), "CAST(" + quoted + " AS " + type + ")");
    }

    static Term text(String value) {
        return new Term(Expressions.constant(DataType.VARCHAR, value), "'" + value.replace("'", "''") + "'");
    }

    static Term integer(int value) {
        return literal(DataType.INTEGER, value);
    }

    static Term decimal(String digits) {
        BigDecimal value = new BigDecimal(digits);
        return literal(DataType.decimal(Math.max(value.precision(), value.scale()), value.scale()), value);
    }

    static Term months(int count) {
        return new Term(
                Expressions.constant(DataType.INTERVAL_MONTHS, Period.ofMonths(count)), "to_months(" + count + ")");
    }

    static Term hours(int count) {
        return new Term(
                Expressions.constant(DataType.INTERVAL_MICROS, Duration.ofHours(count)), "to_hours(" + count + ")");
    }

    static Term call(String name, Term... arguments) {
        return new Term(
                requireNonNull(Functions.find(name)).build(expressions(arguments)),
                name + "(" + join(", ", arguments) + ")");
    }

    /** A call that DuckDB spells differently: {@code $1} and so on stand for the arguments. */
    static Term callAs(String template, String name, Term... arguments) {
        String sql = template;
        for (int i = 0; i < arguments.length; i++) {
            sql = sql.replace("$" + (i + 1), arguments[i].sql);
        }
        return call(name, arguments).as(sql);
    }

    static Term and(Term... operands) {
        return new Term(Expressions.and(expressions(operands)), "(" + join(" AND ", operands) + ")");
    }

    static Term or(Term... operands) {
        return new Term(Expressions.or(expressions(operands)), "(" + join(" OR ", operands) + ")");
    }

    Term as(String otherSql) {
        return new Term(expression, "(" + otherSql + ")");
    }

    Term compare(Comparison comparison, Term other) {
        return infix(Expressions.compare(comparison, expression, other.expression), comparison.symbol(), other);
    }

    Term apply(Arithmetic operator, Term other) {
        return infix(Expressions.arithmetic(operator, expression, other.expression), operator.symbol(), other);
    }

    Term concat(Term other) {
        return infix(Expressions.concat(expression, other.expression), "||", other);
    }

    Term like(Term pattern, boolean ignoreCase) {
        return new Term(
                Expressions.like(expression, pattern.expression, text("!").expression, ignoreCase),
                "(" + sql + (ignoreCase ? " ILIKE " : " LIKE ") + pattern.sql + " ESCAPE '!')");
    }

    Term in(Term... items) {
        return new Term(Expressions.in(expression, expressions(items)), "(" + sql + " IN (" + join(", ", items) + "))");
    }

    Term not() {
        return new Term(Expressions.not(expression), "(NOT " + sql + ")");
    }

    Term isNull() {
        return new Term(Expressions.isNull(expression), "(" + sql + " IS NULL)");
    }

    Term cast(DataType type) {
        return new Term(Expressions.cast(expression, type), "CAST(" + sql + " AS " + type + ")");
    }

    Term tryCast(DataType type) {
        return new Term(Expressions.tryCast(expression, type), "TRY_CAST(" + sql + " AS " + type + ")");
    }

    /** The value of a term without columns, as it is printed. */
    String printed() {
        return Values.format(Constant.computed(expression).vector(), 0);
    }

    private Term infix(Expression result, String operator, Term other) {
        return new Term(result, "(" + sql + " " + operator + " " + other.sql + ")");
    }

    private static List<Expression> expressions(Term[] terms) {
        return Stream.of(terms).map(Term::expression).toList();
    }

    private static String join(String separator, Term[] terms) {
        return Stream.of(terms).map(Term::sql).collect(Collectors.joining(separator));
    }
}
