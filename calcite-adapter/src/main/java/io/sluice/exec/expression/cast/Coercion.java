package io.sluice.exec.expression.cast;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.TypeRules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The casts that a query need not write. */
public final class Coercion {
    /** No number of 38 digits needs more characters than this. */
    private static final int LONGEST_EXACT = 64;

    private Coercion() {}

    /** Whether this is a NULL or a text constant, which takes its type from what it meets. */
    public static boolean isUntyped(Expression value) {
        return Constant.isNull(value)
                || (value instanceof Constant && value.type().isText());
    }

    /**
     * Reads an {@linkplain #isUntyped untyped} constant as a value of the given type's family, and leaves any other
     * expression as it is. Nothing is rounded: beside an integer '1.5' is a decimal, and beside a date a text with a
     * time of day is a timestamp.
     */
    public static Expression adopt(Expression value, DataType neighbour) {
        if (!isUntyped(value)) {
            return value;
        } else if (((Constant) value).value() instanceof String text) {
            if (neighbour.isExact()) {
                return number(value, text.strip());
            } else if (neighbour.kind() == Kind.DATE && text.contains(":")) {
                return Casts.cast(value, DataType.TIMESTAMP);
            } else if (TypeRules.isInterval(neighbour)) {
                return Casts.cast(value, Casts.intervalFor(value));
            }
        }
        return Casts.cast(value, neighbour);
    }

    /** Casts values to the one type that holds them all. The operation is named if there is none. */
    public static List<Expression> unify(String operation, List<Expression> values) {
        DataType typed = null;
        for (Expression value : values) {
            if (!isUntyped(value)) {
                typed = typed == null ? value.type() : common(operation, typed, value);
            }
        }
        DataType type = typed == null ? typeOfConstants(values) : typed;
        List<Expression> adopted = new ArrayList<>();
        for (Expression value : values) {
            Expression known = adopt(value, type);
            // A text that does not convert is not folded, and is refused as the text that it is.
            type = common(operation, type, isUntyped(value) && !(known instanceof Constant) ? value : known);
            adopted.add(known);
        }
        List<Expression> unified = new ArrayList<>();
        for (Expression value : adopted) {
            unified.add(Casts.cast(value, type));
        }
        return unified;
    }

    /** A condition: a boolean, or a constant that reads as one. */
    public static Expression condition(Expression value) {
        Expression adopted = adopt(value, DataType.BOOLEAN);
        if (adopted.type().kind() != Kind.BOOLEAN) {
            throw new SluiceException(
                    ErrorCode.INVALID_QUERY, "Expected a condition, but " + value + " is " + value.type() + ".");
        }
        return adopted;
    }

    /** The failure for two operands that an operation cannot take together. */
    public static SluiceException mismatch(String operation, Expression left, Expression right) {
        return new SluiceException(
                ErrorCode.INVALID_QUERY,
                "Cannot apply " + operation + " to " + left + " (" + left.type() + ") and " + right + " ("
                        + right.type() + "); convert one with CAST or TRY_CAST.");
    }

    private static DataType typeOfConstants(List<Expression> values) {
        for (Expression value : values) {
            if (!Constant.isNull(value)) {
                return value.type();
            }
        }
        return values.getFirst().type();
    }

    private static DataType common(String operation, DataType type, Expression value) {
        DataType common = TypeRules.common(type, value.type());
        if (common == null) {
            throw new SluiceException(
                    ErrorCode.INVALID_QUERY,
                    operation + " cannot mix " + type + " with " + value + " (" + value.type()
                            + ") without a cast; convert one with CAST or TRY_CAST.");
        }
        return common;
    }

    private static Expression number(Expression value, String text) {
        if (text.length() <= LONGEST_EXACT && text.matches("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)")) {
            BigDecimal number = new BigDecimal(text);
            int digits = Math.max(number.precision(), number.scale());
            if (number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE) {
                return Constant.of(DataType.BIGINT, number);
            } else if (digits <= DataType.MAX_PRECISION) {
                return Constant.of(DataType.decimal(digits, number.scale()), number);
            }
        }
        return Casts.cast(value, DataType.DOUBLE);
    }
}
