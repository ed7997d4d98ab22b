package io.sluice.exec.expression.numeric;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.exec.expression.core.Kernel;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.Syntax;
import io.sluice.exec.expression.core.TypeRules;
import java.math.RoundingMode;
import java.util.List;

/** ROUND, TRUNC, FLOOR and CEIL. Integers and decimals stay exact. */
public final class Rounding implements Kernel {
    /** More digits, either way, than any number has. */
    private static final int DIGIT_LIMIT = 400;

    private final RoundingMode mode;

    private Rounding(RoundingMode mode) {
        this.mode = mode;
    }

    /** Rounds a number to as many digits after the point as a second argument says, or else to none. */
    public static Expression of(String name, RoundingMode mode, List<Expression> arguments) {
        DataType type = arguments.get(0).type();
        if (type.kind() == Kind.INTEGER) {
            type = DataType.BIGINT;
        } else if (type.kind() == Kind.DECIMAL) {
            long digits = arguments.size() == 1 ? 0 : type.scale();
            if (arguments.size() > 1
                    && arguments.get(1) instanceof Constant constant
                    && constant.value() instanceof Number number) {
                digits = Math.max(0, Math.min(number.longValue(), type.scale()));
            }
            type = TypeRules.decimal(TypeRules.wholeDigits(type) + 1, (int) digits);
        }
        return KernelCall.strict(Syntax.function(name), type, arguments, new Rounding(mode));
    }

    @Override
    public int cost() {
        return Call.MODERATE;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        LongVector source = (LongVector) arguments[0];
        LongVector target = (LongVector) result;
        for (int row = 0; row < target.size(); row++) {
            long asked = arguments.length > 1 ? ((LongVector) arguments[1]).get(row) : 0;
            int digits = (int) Math.max(-DIGIT_LIMIT, Math.min(asked, DIGIT_LIMIT));
            if (source.type().kind() == Kind.DOUBLE) {
                target.setDouble(row, round(source.getDouble(row), digits));
            } else if (!Decimals.tryRound(source, target, row, digits, mode) && !target.isNull(row)) {
                throw new ArithmeticException();
            }
        }
    }

    private double round(double value, int digits) {
        int places = Math.abs(digits);
        double unit = places <= Decimals.LONG_DIGITS ? (double) Decimals.powerOfTen(places) : Math.pow(10, places);
        double rounded = digits < 0 ? toWhole(value / unit) * unit : toWhole(value * unit) / unit;
        if (Double.isFinite(rounded)) {
            return rounded;
        }
        return digits < 0 && Double.isFinite(value) && Double.isInfinite(unit) ? 0 : value;
    }

    private double toWhole(double value) {
        double magnitude = Math.floor(Math.abs(value));
        return switch (mode) {
            case FLOOR -> Math.floor(value);
            case CEILING -> Math.ceil(value);
            case DOWN -> Math.copySign(magnitude, value);
            default -> Math.copySign(Math.abs(value) - magnitude >= 0.5 ? magnitude + 1 : magnitude, value);
        };
    }
}
