package io.sluice.exec.expression.function;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.RowKernel;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.exec.expression.numeric.ArithmeticCalls;
import io.sluice.exec.expression.numeric.Rounding;
import io.sluice.exec.expression.numeric.SignKernel;
import java.math.RoundingMode;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** Functions of numbers. */
@SuppressWarnings("ImmutableEnumChecker")
public enum NumericFunction implements FunctionDefinition {
    ABS("x", "The number without its sign."),
    SIGN("x", "-1, 0 or 1."),
    ROUND("x[, digits]", "Rounds half away from zero; negative digits round to tens, hundreds and so on."),
    TRUNC("x[, digits]", "Rounds towards zero.", "TRUNCATE"),
    FLOOR("x", "Rounds down to a whole number."),
    CEIL("x", "Rounds up to a whole number.", "CEILING"),
    MOD("x, divisor", "The remainder, with the sign of x."),
    DIV("x, divisor", "The quotient without its fraction, as a BIGINT."),
    POWER("x, exponent", "x to the power of the exponent.", "POW"),
    SQRT("x", "The square root."),
    CBRT("x", "The cube root."),
    EXP("x", "e to the power of x."),
    LN("x", "The natural logarithm."),
    LOG("x_or_base[, x]", "The logarithm to base 10, or to the base given first."),
    LOG10("x", "The logarithm to base 10."),
    LOG2("x", "The logarithm to base 2."),
    SIN("x", "The sine of an angle in radians."),
    COS("x", "The cosine."),
    TAN("x", "The tangent."),
    COT("x", "The cotangent."),
    SEC("x", "The secant."),
    CSC("x", "The cosecant."),
    ASIN("x", "The angle with that sine."),
    ACOS("x", "The angle with that cosine."),
    ATAN("x", "The angle with that tangent."),
    ATAN2("y, x", "The angle of the point (x, y)."),
    SINH("x", "The hyperbolic sine."),
    COSH("x", "The hyperbolic cosine."),
    TANH("x", "The hyperbolic tangent."),
    ASINH("x", "The inverse of SINH."),
    ACOSH("x", "The inverse of COSH."),
    ATANH("x", "The inverse of TANH."),
    FACTORIAL("n", "The factorial of a whole number from 0 to 20."),
    DEGREES("x", "Radians as degrees."),
    RADIANS("x", "Degrees as radians."),
    PI("", "3.14159..."),
    ISNAN("x", "Whether a number is NaN."),
    ISFINITE("x", "Whether a number is neither infinite nor NaN."),
    RANDOM("[seed]", "A number from 0 up to 1, new for each row; with a seed, always the same for that seed.", "RAND");

    /** The factorial of 21 does not fit a BIGINT. */
    private static final int LARGEST_FACTORIAL = 20;

    private final Signature signature;

    NumericFunction(String parameters, String description, String... aliases) {
        signature = new Signature(parameters, description, List.of(aliases));
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public boolean isVolatile() {
        return this == RANDOM;
    }

    @Override
    public boolean isFallible() {
        return switch (this) {
            case SIGN, CBRT, EXP, SIN, COS, TAN, COT, SEC, CSC, ATAN, ATAN2, SINH, COSH, TANH, ASINH -> false;
            case POWER, DEGREES, RADIANS, PI, ISNAN, ISFINITE -> false;
            default -> true;
        };
    }

    @Override
    public Expression build(CallArguments call) {
        return switch (this) {
            case ABS -> {
                Expression value = TypeRules.isInterval(call.any(0).type()) ? call.any(0) : call.number(0);
                yield KernelCall.strict(
                        call.notation(),
                        requireNonNull(TypeRules.negated(value.type())),
                        List.of(value),
                        SignKernel.ABS);
            }
            case SIGN -> KernelCall.strict(call.notation(), DataType.INTEGER, List.of(call.number(0)), SignKernel.SIGN);
            case ROUND -> round(call, RoundingMode.HALF_UP);
            case TRUNC -> round(call, RoundingMode.DOWN);
            case FLOOR -> round(call, RoundingMode.FLOOR);
            case CEIL -> round(call, RoundingMode.CEILING);
            case MOD -> ArithmeticCalls.apply(Arithmetic.MODULO, call.number(0), call.number(1));
            case DIV -> ArithmeticCalls.wholeQuotient(call.number(0), call.number(1));
            case POWER -> realOfTwo(call, Math::pow);
            case SQRT -> real(call, x -> Math.sqrt(defined(x, x < 0)));
            case CBRT -> real(call, Math::cbrt);
            case EXP -> real(call, Math::exp);
            case LN -> real(call, x -> Math.log(defined(x, x <= 0)));
            case LOG, LOG10 ->
                call.count() == 1
                        ? real(call, x -> Math.log10(defined(x, x <= 0)))
                        : realOfTwo(call, (base, x) -> logarithm(defined(base, base <= 0 || base == 1), x));
            case LOG2 -> real(call, x -> logarithm(2, x));
            case SIN -> real(call, Math::sin);
            case COS -> real(call, Math::cos);
            case TAN -> real(call, Math::tan);
            case COT -> real(call, x -> 1 / Math.tan(x));
            case ASIN -> real(call, x -> Math.asin(defined(x, Math.abs(x) > 1)));
            case ACOS -> real(call, x -> Math.acos(defined(x, Math.abs(x) > 1)));
            case ATAN -> real(call, Math::atan);
            case ATAN2 -> realOfTwo(call, Math::atan2);
            case SINH -> real(call, Math::sinh);
            case COSH -> real(call, Math::cosh);
            case TANH -> real(call, Math::tanh);
            case SEC -> real(call, x -> 1 / Math.cos(x));
            case CSC -> real(call, x -> 1 / Math.sin(x));
            case ASINH -> real(call, NumericFunction::asinh);
            case ACOSH -> real(call, x -> asinh(Math.sqrt(defined(x, x < 1) - 1) * Math.sqrt(x + 1)));
            case ATANH -> real(call, x -> (Math.log1p(defined(x, Math.abs(x) > 1)) - Math.log1p(-x)) / 2);
            case FACTORIAL -> call.byRow(DataType.BIGINT, this::factorial, call.wholeNumber(0));
            case DEGREES -> real(call, Math::toDegrees);
            case RADIANS -> real(call, Math::toRadians);
            case PI -> Constant.of(DataType.DOUBLE, Math.PI);
            case ISNAN ->
                call.byRow(DataType.BOOLEAN, row -> row.setBoolean(Double.isNaN(row.getDouble(0))), call.real(0));
            case ISFINITE ->
                call.byRow(DataType.BOOLEAN, row -> row.setBoolean(Double.isFinite(row.getDouble(0))), call.real(0));
            case RANDOM ->
                call.count() == 0
                        ? call.infallible()
                                .byRow(
                                        DataType.DOUBLE,
                                        row -> row.setDouble(
                                                ThreadLocalRandom.current().nextDouble()))
                        : call.infallible()
                                .byRow(
                                        DataType.DOUBLE,
                                        row -> row.setDouble(new SplittableRandom(row.getLong(0)).nextDouble()),
                                        call.integer(0));
        };
    }

    private Expression round(CallArguments call, RoundingMode mode) {
        return Rounding.of(name(), mode, call.withOptionalInteger(1, call.number(0)));
    }

    private double defined(double x, boolean outside) {
        if (outside) {
            throw new SluiceException(ErrorCode.INVALID_ARGUMENT, name() + " is not defined for " + x);
        }
        return x;
    }

    /** Whole powers of the base give whole numbers, which a quotient of logarithms alone would not. */
    private double logarithm(double base, double x) {
        double quotient = Math.log(defined(x, x <= 0)) / Math.log(base);
        return Math.pow(base, Math.rint(quotient)) == x ? Math.rint(quotient) : quotient;
    }

    /** Written so that small numbers keep their digits and the squares of large ones do not overflow. */
    private static double asinh(double x) {
        double size = Math.abs(x);
        double result = size > 1e150
                ? Math.log(size) + Math.log(2)
                : Math.log1p(size + size * size / (1 + Math.sqrt(1 + size * size)));
        return Math.copySign(result, x);
    }

    private void factorial(RowKernel row) {
        long n = row.getLong(0);
        if (n > LARGEST_FACTORIAL) {
            throw new ArithmeticException();
        }
        row.setLong(LongMath.factorial((int) defined((double) n, n < 0)));
    }

    private static Expression real(CallArguments call, DoubleUnaryOperator function) {
        return call.byRow(
                DataType.DOUBLE, row -> row.setDouble(function.applyAsDouble(row.getDouble(0))), call.real(0));
    }

    private static Expression realOfTwo(CallArguments call, DoubleBinaryOperator function) {
        return call.byRow(
                DataType.DOUBLE,
                row -> row.setDouble(function.applyAsDouble(row.getDouble(0), row.getDouble(1))),
                call.real(0),
                call.real(1));
    }
}
