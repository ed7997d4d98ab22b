package io.sluice.exec.aggregate;

import io.sluice.column.LongVector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.exec.expression.core.Int128;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The last step of AVG, MEDIAN and PERCENTILE_CONT on integers and decimals. It overwrites the numbers that it is given. */
final class Means {
    /** The places to which a percentile's fraction is taken. */
    static final int FRACTION_SCALE = 18;

    private Means() {}

    /** Sets a row to an unscaled sum divided by a count, rounded once to the row's type. */
    static void set(LongVector result, int row, Int128 sum, int scale, Int128 count) {
        if (result.type().isExact()) {
            store(result, row, sum.tryMultiplyDivide(widening(result, scale), count, RoundingMode.HALF_UP), sum);
        } else if (scale == 0) {
            result.setDouble(row, Decimals.nearestDouble(sum, Int128.powerOfTen(0), count));
        } else {
            BigDecimal total = new BigDecimal(sum.toBigInteger(), scale);
            result.setDouble(
                    row,
                    total.divide(new BigDecimal(count.toBigInteger()), MathContext.DECIMAL128)
                            .doubleValue());
        }
    }

    /** Sets a row of decimals to the point between two unscaled values that a weight of {@link #FRACTION_SCALE} gives. */
    static void interpolate(LongVector result, int row, Int128 from, Int128 to, int scale, Int128 weight) {
        Int128 unit = Int128.powerOfTen(FRACTION_SCALE + scale - result.type().scale());
        boolean fits = to.subtract(from).tryMultiplyDivide(weight, unit, RoundingMode.HALF_UP)
                && from.tryMultiply(widening(result, scale));
        store(result, row, fits, from.add(to));
    }

    private static Int128 widening(LongVector result, int scale) {
        return Int128.powerOfTen(result.type().scale() - scale);
    }

    private static void store(LongVector result, int row, boolean fits, Int128 value) {
        if (!fits || !value.tryStore(result, row)) {
            throw new SluiceException(
                    ErrorCode.OVERFLOW,
                    "Numeric overflow: a mean or percentile does not fit " + result.type()
                            + "; cast its argument to DOUBLE.");
        }
    }
}
