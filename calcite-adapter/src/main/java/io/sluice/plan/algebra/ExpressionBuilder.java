package io.sluice.plan.algebra;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.TypeRules;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.InstantSource;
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
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** Builds the executor's expressions for those of the algebra. Parameters become constants, and constants are folded. */
public final class ExpressionBuilder {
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
    private final InstantSource clock;
    private @Nullable OffsetDateTime now;

    /** Takes the run's parameters, or null to build a plan that is only looked at. */
    public ExpressionBuilder(@Nullable List<@Nullable Object> parameters, InstantSource clock) {
        this.clock = clock;
        this.parameters = parameters;
    }

    /** Takes what gives the expression for each input column. */
    public Expression build(RexNode node, IntFunction<Expression> columns) {
        if (node instanceof RexDynamicParam parameter) {
            return parameter(parameter);
        } else if (node instanceof RexInputRef column) {
            return column.getType().equals(ValueType.NULL) ? NULL : columns.apply(column.getIndex());
        } else if (BuiltIn.NOW.isCalledBy(node)) {
            return Expressions.constant(DataType.TIMESTAMP_WITH_TIME_ZONE, now());
        } else if (BuiltIn.LOCAL_NOW.isCalledBy(node)) {
            return Expressions.constant(DataType.TIMESTAMP, now().toLocalDateTime());
        }
        RexCall call = (RexCall) node;
        List<Expression> arguments = new ArrayList<>(call.operands.size());
        for (RexNode operand : call.operands) {
            arguments.add(build(operand, columns));
        }
        return ((ScalarOperator) call.op).build(arguments);
    }

    /** Builds an expression that reads no column. */
    public Expression build(RexNode node) {
        return build(node, _ -> {
            throw new SluiceException(ErrorCode.INVALID_QUERY, "A constant is needed here, not a column.");
        });
    }

    /** The value of a constant that counts rows, or {@code ifNull}. */
    public long count(RexNode node, String what, long ifNull) {
        Expression given = build(node);
        if (!(Expressions.valueOf(Expressions.cast(given, DataType.DOUBLE)) instanceof Double count)) {
            return ifNull;
        } else if (count < 0 || count != Math.rint(count)) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT,
                    what + " must be a whole number that is not negative, but is " + given + ".");
        }
        return count.longValue();
    }

    /** What stands for an operand while a call is only tried: its value if it is a constant, or else a column of its type. */
    public static Expression standIn(RexNode operand, int index, String name) {
        Constant constant = Literals.constant(operand);
        if (constant != null) {
            return constant;
        }
        return ValueType.of(operand).isOpen()
                ? NULL
                : new ColumnReference(index, ValueType.of(operand).dataType(), name);
    }

    /** Whether this is a NULL that was given no type. */
    public static boolean isBareNull(Expression value) {
        return Constant.isNull(value) && value.type().equals(NULL.type());
    }

    /**
     * The type of a column of VALUES or of a set operation that has these values, or null if all are bare NULLs. As
     * anywhere else, a text constant takes the type of what it meets, and other text goes with text alone.
     */
    public static @Nullable DataType commonType(String operation, List<Expression> values) {
        List<Expression> typed = new ArrayList<>();
        for (Expression value : values) {
            if (!Constant.isNull(value) || value.type().isText()) {
                typed.add(value);
            } else if (!isBareNull(value)) {
                typed.add(new ColumnReference(0, value.type(), "NULL"));
            }
        }
        return typed.isEmpty()
                ? null
                : Coercion.unify(operation, typed).getFirst().type();
    }

    /** A constant of the type that its class and digits give it. */
    public static Constant natural(Object value) {
        if (value instanceof BigDecimal number) {
            long whole = Math.max(0, (long) number.precision() - number.scale());
            int scale = Math.max(0, number.scale());
            return Constant.of(
                    whole + scale > DataType.MAX_PRECISION ? DataType.DOUBLE : TypeRules.decimal((int) whole, scale),
                    number);
        }
        DataType type = TYPES.get(value.getClass());
        if (type == null) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT,
                    "A parameter cannot be a " + value.getClass().getName() + ".");
        }
        return Constant.of(type, value);
    }

    private OffsetDateTime now() {
        if (now == null) {
            now = OffsetDateTime.ofInstant(clock.instant(), ZoneId.systemDefault())
                    .truncatedTo(ChronoUnit.MICROS);
        }
        return now;
    }

    /** A parameter keeps its own type, so nothing of it is lost. Text is read as the number that is expected. */
    private Expression parameter(RexDynamicParam parameter) {
        DataType expected = ValueType.of(parameter).dataType();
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
}
