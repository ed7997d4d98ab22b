package io.sluice.exec.expression.numeric;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.exec.expression.time.TimeArithmetic;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the kernel of an arithmetic operator. */
public final class ArithmeticCalls {
    /** Exact quotients have at most this many places, which leaves room for the products of several. */
    private static final int MOST_EXACT_PLACES = 8;

    private ArithmeticCalls() {}

    public static Expression apply(Arithmetic operator, Expression first, Expression second) {
        Expression left = Coercion.adopt(first, expectedBeside(operator, first, second));
        Expression right = Coercion.adopt(second, expectedBeside(operator, second, left));
        DataType type = TypeRules.arithmetic(operator, left.type(), right.type());
        if (type == null) {
            throw Coercion.mismatch(operator.symbol(), left, right);
        }
        if (type.isNumeric() && left.type().isNumeric()) {
            return ofNumbers(operator, type, left, right);
        } else if (operator == Arithmetic.MULTIPLY || operator == Arithmetic.DIVIDE) {
            return left.type().isNumeric()
                    ? scaleInterval(operator, right, left)
                    : scaleInterval(operator, left, right);
        }
        return TimeArithmetic.addOrSubtract(operator, type, left, right);
    }

    public static Expression negate(Expression operand) {
        Expression value = Coercion.adopt(operand, operand.type().isText() ? DataType.BIGINT : operand.type());
        DataType type = TypeRules.negated(value.type());
        if (type == null) {
            throw new SluiceException(ErrorCode.INVALID_QUERY, "Cannot negate " + value + " (" + value.type() + ")");
        }
        return KernelCall.strict(new CallNotation("-(", "", ")"), type, List.of(value), SignKernel.NEGATE);
    }

    /** DIV, of two numbers. It is exact unless one is a double. */
    public static Expression wholeQuotient(Expression dividend, Expression divisor) {
        if (!dividend.type().isExact() || !divisor.type().isExact()) {
            Expression quotient = apply(Arithmetic.DIVIDE, dividend, divisor);
            return Casts.cast(Rounding.of("TRUNC", RoundingMode.DOWN, List.of(quotient)), DataType.BIGINT);
        }
        return KernelCall.byRow(CallNotation.function("DIV"), DataType.BIGINT, List.of(dividend, divisor), row -> {
            BigDecimal by = row.getBigDecimal(1);
            if (by.signum() == 0) {
                throw divisionByZero();
            }
            row.setLong(row.getBigDecimal(0).divide(by, 0, RoundingMode.DOWN).longValueExact());
        });
    }

    static SluiceException divisionByZero() {
        return new SluiceException(
                ErrorCode.DIVISION_BY_ZERO, "Cannot compute a division by zero; NULLIF(divisor, 0) gives NULL instead");
    }

    private static Expression ofNumbers(Arithmetic operator, DataType type, Expression left, Expression right) {
        CallNotation notation = CallNotation.infix(operator.symbol());
        boolean exact = left.type().isExact() && right.type().isExact();
        int productScale = left.type().scale() + right.type().scale();
        if (operator == Arithmetic.DIVIDE && type.isExact()) {
            return quotient(left, right);
        } else if (operator == Arithmetic.MULTIPLY
                && exact
                && type.scale() < productScale
                && productScale <= DataType.MAX_PRECISION) {
            return KernelCall.strict(notation, type, List.of(left, right), new RoundedArithmetic(operator));
        }
        boolean mayDivideByZero = (operator == Arithmetic.DIVIDE || operator == Arithmetic.MODULO)
                && !(right instanceof Constant constant
                        && constant.value() instanceof Number by
                        && by.doubleValue() != 0);
        if (!type.isExact()) {
            List<Expression> operands = List.of(Casts.cast(left, type), Casts.cast(right, type));
            return KernelCall.strict(notation, type, operands, new DoubleArithmetic(operator, mayDivideByZero));
        }
        List<Expression> operands = operator == Arithmetic.MULTIPLY
                ? List.of(left, right)
                : List.of(atScale(left, type.scale()), atScale(right, type.scale()));
        boolean fallible = operator == Arithmetic.MODULO ? mayDivideByZero : mayOverflow(type);
        return KernelCall.strict(notation, type, operands, new ExactArithmetic(operator, fallible));
    }

    /** A decimal result has room for every value, unless that would take more than 38 digits. */
    private static boolean mayOverflow(DataType result) {
        return result.kind() != Kind.DECIMAL || result.precision() == DataType.MAX_PRECISION;
    }

    /** Dividing by a constant such as 100 is multiplying by 0.01, which is exact, short to print and quick. */
    private static Expression quotient(Expression dividend, Expression divisor) {
        BigDecimal reciprocal = divisor instanceof Constant constant ? exactReciprocal(constant) : null;
        if (reciprocal != null && dividend.type().scale() + reciprocal.scale() <= MOST_EXACT_PLACES) {
            DataType type =
                    TypeRules.decimal(Math.max(reciprocal.precision() - reciprocal.scale(), 0), reciprocal.scale());
            return apply(Arithmetic.MULTIPLY, dividend, Constant.of(type, reciprocal));
        }
        return KernelCall.strict(
                CallNotation.infix("/"),
                TypeRules.QUOTIENT,
                List.of(dividend, divisor),
                new RoundedArithmetic(Arithmetic.DIVIDE));
    }

    /** Null if it has more than {@link #MOST_EXACT_PLACES}, or does not exist. */
    private static @Nullable BigDecimal exactReciprocal(Constant divisor) {
        BigDecimal value = ((LongVector) divisor.vector()).getBigDecimal(0);
        if (value.signum() == 0) {
            return null;
        }
        BigDecimal reciprocal = BigDecimal.ONE
                .divide(value, MOST_EXACT_PLACES, RoundingMode.DOWN)
                .stripTrailingZeros();
        return reciprocal.multiply(value).compareTo(BigDecimal.ONE) == 0
                ? reciprocal.setScale(Math.max(reciprocal.scale(), 0), RoundingMode.UNNECESSARY)
                : null;
    }

    /** The type in which to read an operand if it is text, or a NULL of no type. */
    private static DataType expectedBeside(Arithmetic operator, Expression operand, Expression other) {
        DataType type = other.type();
        if (!operand.type().isText()) {
            return operand.type();
        } else if (type.isNumeric() || (operator == Arithmetic.SUBTRACT && TypeRules.hasDate(type))) {
            return type;
        } else if (TypeRules.isInterval(type) && (operator == Arithmetic.ADD || operator == Arithmetic.SUBTRACT)) {
            return DataType.TIMESTAMP;
        }
        return TypeRules.isTimestamp(type) || type.kind() == Kind.TIME ? DataType.INTERVAL_MICROS : DataType.BIGINT;
    }

    private static Expression atScale(Expression value, int scale) {
        DataType type = value.type();
        return type.scale() == scale ? value : Casts.cast(value, TypeRules.decimal(TypeRules.wholeDigits(type), scale));
    }

    private static Expression scaleInterval(Arithmetic operator, Expression interval, Expression factor) {
        CallNotation notation = CallNotation.infix(operator.symbol());
        DataType type = interval.type();
        if (operator == Arithmetic.MULTIPLY && TypeRules.isInteger(factor.type())) {
            return KernelCall.byRow(
                    notation,
                    type,
                    List.of(interval, factor),
                    row -> row.setLong(
                            TimeArithmetic.checked(Math.multiplyExact(row.getLong(0), row.getLong(1)), type)));
        }
        return KernelCall.byRow(notation, type, List.of(interval, Casts.cast(factor, DataType.DOUBLE)), row -> {
            if (operator == Arithmetic.DIVIDE && row.getDouble(1) == 0) {
                throw divisionByZero();
            }
            double length = (double) row.getLong(0);
            double scaled = operator == Arithmetic.DIVIDE ? length / row.getDouble(1) : length * row.getDouble(1);
            if (type.kind() == Kind.INTERVAL_MONTHS && Math.abs(scaled - Math.rint(scaled)) > 1e-6) {
                throw new SluiceException(
                        ErrorCode.INVALID_ARGUMENT,
                        "An interval of " + scaled + " months has no fixed length; use days");
            }
            row.setLong(TimeArithmetic.checked(TimeArithmetic.nearestLong(scaled), type));
        });
    }
}
