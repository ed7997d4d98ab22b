package io.sluice.exec.expression.numeric;

import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.exec.expression.core.Int128;
import io.sluice.exec.expression.core.ScalarKernel;
import java.math.RoundingMode;

/**
 * Division of decimals, and multiplication where the result's type has fewer places than the exact product. The exact
 * result is rounded once: half away from zero to a decimal, or to the nearest double.
 */
final class RoundedArithmetic implements ScalarKernel {
    private final boolean divides;

    RoundedArithmetic(Arithmetic operator) {
        divides = operator == Arithmetic.DIVIDE;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        LongVector left = (LongVector) arguments[0];
        LongVector right = (LongVector) arguments[1];
        LongVector target = (LongVector) result;
        int surplus = left.type().scale() - target.type().scale();
        Int128 power = Int128.powerOfTen(right.type().scale() + (divides ? -surplus : surplus));
        Int128 first = new Int128();
        Int128 second = new Int128();
        Int128 factor = divides ? power : second;
        Int128 divisor = divides ? second : power;
        for (int row = 0; row < target.size(); row++) {
            if (target.isNull(row)) {
                continue;
            }
            first.load(left, row);
            second.load(right, row);
            if (divisor.signum() == 0) {
                throw ArithmeticCalls.divisionByZero();
            } else if (!target.type().isExact()) {
                target.setDouble(row, Decimals.nearestDouble(first, factor, divisor));
            } else if (!first.tryMultiplyDivide(factor, divisor, RoundingMode.HALF_UP)
                    || !first.tryStore(target, row)) {
                throw new ArithmeticException();
            }
        }
    }

    @Override
    public int cost() {
        return Call.MODERATE;
    }
}
