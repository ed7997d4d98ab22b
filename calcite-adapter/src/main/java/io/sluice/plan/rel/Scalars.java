package io.sluice.plan.rel;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.TypeRules;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.util.NlsString;
import org.jspecify.annotations.Nullable;

/** Builds the executor's expressions for Calcite's. Parameters become constants, and constants are folded. */
public final class Scalars {
    /** A NULL that takes the type of what it meets. */
    public static final Expression NULL = Expressions.constant(DataType.INTEGER, null);

    private static final Map<Class<?>, DataType> TYPES = Map.ofEntries(
            Map.entry(Boolean.class, DataType.BOOLEAN),
            Map.entry(Integer.class, DataType.INTEGER),
            Map.entry(Long.class, DataType.BIGINT),
            Map.entry(Double.class, DataType.DOUBLE),
            Map.entry(LocalDate.class, DataType.DATE),
            Map.entry(LocalTime.class, DataType.TIME),
            Map.entry(LocalDateTime.class, DataType.TIMESTAMP),
            Map.entry(OffsetDateTime.class, DataType.TIMESTAMP_WITH_TIME_ZONE),
            Map.entry(Period.class, DataType.INTERVAL_MONTHS),
            Map.entry(Duration.class, DataType.INTERVAL_MICROS),
            Map.entry(String.class, DataType.VARCHAR));

    private final @Nullable List<@Nullable Object> parameters;
    private final OffsetDateTime now =
            OffsetDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MICROS);

    /** Takes the run's parameters, or null to build a plan that is only looked at. */
    public Scalars(@Nullable List<@Nullable Object> parameters) {
        this.parameters = parameters;
    }

    /** Takes what gives the expression for each input column. */
    public Expression build(RexNode node, IntFunction<Expression> columns) {
        if (node instanceof RexLiteral literal) {
            return literal(literal);
        } else if (node instanceof RexDynamicParam parameter) {
            return parameter(parameter);
        } else if (node instanceof RexInputRef column) {
            return column.getType().getSqlTypeName() == SqlTypeName.NULL ? NULL : columns.apply(column.getIndex());
        }
        RexCall call = (RexCall) node;
        if (call.isA(SqlKind.CAST)) {
            return build(call.operands.get(0), columns);
        } else if (call.op.equals(Operators.NOW)) {
            return Expressions.constant(DataType.TIMESTAMP_WITH_TIME_ZONE, now);
        } else if (call.op.equals(Operators.LOCAL_NOW)) {
            return Expressions.constant(DataType.TIMESTAMP, now.toLocalDateTime());
        }
        ScalarOperator operator = call.op instanceof ScalarOperator own ? own : Operators.find(call.getKind());
        if (operator == null) {
            throw new SluiceException(ErrorCode.UNSUPPORTED, call.op.getName() + " is not supported here.");
        }
        List<Expression> arguments = new ArrayList<>(call.operands.size());
        for (RexNode operand : call.operands) {
            arguments.add(build(operand, columns));
        }
        return operator.build(arguments);
    }

    /** Builds an expression that reads no column. */
    public Expression build(RexNode node) {
        return build(node, column -> {
            throw new SluiceException(ErrorCode.INVALID_QUERY, "A constant is needed here, not a column.");
        });
    }

    /** Whether this is a NULL that was given no type. */
    public static boolean isBareNull(Expression value) {
        return Constant.isNull(value) && value.type().equals(NULL.type());
    }

    /** The value of a constant that counts rows, or {@code ifNull}. */
    public long count(RexNode node, String what, long ifNull) {
        Expression given = build(node);
        Object value = Expressions.valueOf(Expressions.cast(given, DataType.DOUBLE));
        if (value == null) {
            return ifNull;
        }
        double count = (Double) value;
        if (count < 0 || count != Math.rint(count)) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT, what + " must be a whole number of 0 or more, not " + given + ".");
        }
        return (long) count;
    }

    static Expression number(DataType type, BigDecimal value) {
        return Expressions.constant(type, type.kind() == DataType.Kind.DECIMAL ? value.stripTrailingZeros() : value);
    }

    private static Expression literal(RexLiteral literal) {
        DataType type = Types.dataType(literal.getType());
        Object value = literal.getValue();
        if (value instanceof NlsString text) {
            return Expressions.constant(DataType.VARCHAR, text.getValue());
        } else if (!(value instanceof BigDecimal number)) {
            return Expressions.constant(type, value);
        } else if (type.equals(DataType.INTERVAL_MONTHS)) {
            return Expressions.constant(type, Period.ofMonths(number.intValueExact()));
        } else if (type.equals(DataType.INTERVAL_MICROS)) {
            return Expressions.constant(type, Duration.ofMillis(number.longValue()));
        } else {
            return type.isNumeric() ? number(type, number) : natural(number);
        }
    }

    /** A parameter keeps its own type, so nothing of it is lost. Text is read as the number that is expected. */
    private Expression parameter(RexDynamicParam parameter) {
        DataType expected = Types.dataType(parameter.getType());
        Object value = parameters == null ? null : parameters.get(parameter.getIndex());
        if (value == null) {
            return Expressions.constant(expected, null);
        }
        Expression given = natural(value);
        if (value instanceof String text && expected.isNumeric()) {
            try {
                BigDecimal number = new BigDecimal(text.strip());
                return number.scale() == 0 && number.precision() < TypeRules.wholeDigits(DataType.BIGINT)
                        ? natural(number.longValue())
                        : natural(number);
            } catch (NumberFormatException e) {
                return Expressions.cast(given, expected);
            }
        }
        return given;
    }

    /** A constant of the type that its class and digits give it. */
    public static Expression natural(Object value) {
        if (value instanceof BigDecimal number) {
            long whole = Math.max(0, (long) number.precision() - number.scale());
            int scale = Math.max(0, number.scale());
            return whole + scale > DataType.MAX_PRECISION
                    ? Expressions.constant(DataType.DOUBLE, number)
                    : Expressions.constant(TypeRules.decimal((int) whole, scale), number);
        }
        DataType type = TYPES.get(value.getClass());
        if (type == null) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT,
                    "A parameter cannot be a " + value.getClass().getName() + ".");
        }
        return Expressions.constant(type, value);
    }
}
