package io.sluice.exec.expression.numeric;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.exec.expression.core.DoubleDigits;
import io.sluice.exec.expression.core.Int128;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.ScalarKernel;
import io.sluice.exec.expression.core.TypeRules;
import java.math.RoundingMode;
import java.util.List;

/** ROUND, TRUNC, FLOOR and CEIL. Integers and decimals stay exact. */
public final class Rounding implements ScalarKernel {
    /** More digits, either way, than any number has. */
    private static final int DIGIT_LIMIT = 400;

    private final RoundingMode mode;
    private final boolean fallible;

    private Rounding(RoundingMode mode, boolean fallible) {
        this.fallible = fallible;
        this.mode = mode;
    }

    /** Rounds a number to as many digits after the point as a second argument says, or else to none. */
    public static Expression of(String name, RoundingMode mode, List<Expression> arguments) {
        DataType type = arguments.getFirst().type();
        if (type.kind() == Kind.INTEGER) {
            type = DataType.BIGINT;
        } else if (type.kind() == Kind.DECIMAL) {
            int digits = arguments.size() == 1 ? 0 : type.scale();
            if (arguments.size() > 1
                    && arguments.get(1) instanceof Constant constant
                    && constant.value() instanceof Number number) {
                digits = Math.clamp(number.longValue(), 0, type.scale());
            }
            type = TypeRules.decimal(TypeRules.wholeDigits(type) + 1, digits);
        }
        // Rounding to tens can overflow an integer, and any rounding up a decimal that has no digit to spare.
        boolean fallible = type.kind() == Kind.DECIMAL
                ? type.precision() == DataType.MAX_PRECISION
                : type.kind() == Kind.BIGINT && arguments.size() > 1;
        return KernelCall.strict(CallNotation.function(name), type, arguments, new Rounding(mode, fallible));
    }

    @Override
    public boolean canFail() {
        return fallible;
    }

    @Override
    public int cost() {
        return Call.MODERATE;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        LongVector source = (LongVector) arguments[0];
        LongVector target = (LongVector) result;
        Int128 scratch = new Int128();
        for (int row = 0; row < target.size(); row++) {
            long asked = arguments.length > 1 ? ((LongVector) arguments[1]).get(row) : 0;
            int digits = Math.clamp(asked, -DIGIT_LIMIT, DIGIT_LIMIT);
            if (source.type().kind() == Kind.DOUBLE) {
                target.setDouble(row, DoubleDigits.round(source.getDouble(row), digits, mode));
            } else if (!Decimals.tryRound(source, target, row, digits, mode, scratch) && !target.isNull(row)) {
                throw new ArithmeticException();
            }
        }
    }
}
