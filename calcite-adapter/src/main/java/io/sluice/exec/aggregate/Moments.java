package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.value.text.Digits;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Variance, covariance and correlation from sums. The sums are wide enough that subtracting them is harmless. */
record Moments(List<DataType> inputTypes, List<Fold> folds, List<Vector[]> sums) {
    // The places of the sums.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int XY = 2;
    private static final int XX = 3;
    private static final int YY = 4;

    /** The sums needed for two columns. For one column, most are the same and so are kept once. */
    static List<Fold> sums(int x, int y, List<DataType> types, RowChoice choice, int feed) {
        boolean exact = Stream.of(types.get(x), types.get(y))
                .allMatch(type -> type.isExact() && type.precision() <= Digits.LONG_DIGITS);
        return Stream.of(List.of(x), List.of(y), List.of(x, y), List.of(x, x), List.of(y, y))
                .map(factors -> new Fold(
                        !exact
                                ? Fold.Kind.REAL_SUM
                                : factors.size() == 1 ? Fold.Kind.EXACT_SUM : Fold.Kind.EXACT_PRODUCT_SUM,
                        factors,
                        choice,
                        feed))
                .toList();
    }

    Vector finish(AggregateFunction function, LongVector counts) {
        boolean sample = function == AggregateFunction.VAR_SAMP
                || function == AggregateFunction.STDDEV_SAMP
                || function == AggregateFunction.COVAR_SAMP;
        LongVector result = new LongVector(DataType.DOUBLE);
        result.reset(counts.size());
        for (int group = 0; group < counts.size(); group++) {
            long count = counts.get(group);
            long degrees = sample ? count - 1 : count;
            if (degrees <= 0) {
                result.setNull(group);
                continue;
            }
            double covariance = spread(X, Y, XY, group, count) / (double) count / (double) degrees;
            switch (function) {
                case COVAR_SAMP, COVAR_POP -> result.setDouble(group, covariance);
                case VAR_SAMP, VAR_POP -> result.setDouble(group, Math.max(covariance, 0));
                case STDDEV_SAMP, STDDEV_POP -> result.setDouble(group, Math.sqrt(Math.max(covariance, 0)));
                default -> correlate(group, count, result);
            }
        }
        return result;
    }

    private void correlate(int group, long count, LongVector result) {
        double spreadOfX = spread(X, X, XX, group, count);
        double spreadOfY = spread(Y, Y, YY, group, count);
        if (spreadOfX <= 0 || spreadOfY <= 0) {
            result.setNull(group);
        } else {
            double correlation = spread(X, Y, XY, group, count) / (Math.sqrt(spreadOfX) * Math.sqrt(spreadOfY));
            result.setDouble(group, Math.clamp(correlation, -1, 1));
        }
    }

    /** n Σab − Σa Σb, which is n² times the covariance. */
    private double spread(int first, int second, int product, int group, long count) {
        BigDecimal firstSum = sum(first, group);
        BigDecimal secondSum = first == second ? firstSum : sum(second, group);
        BigDecimal productSum = sum(product, group);
        if (firstSum == null || secondSum == null || productSum == null) {
            return Double.NaN;
        }
        return productSum
                .multiply(BigDecimal.valueOf(count))
                .subtract(firstSum.multiply(secondSum))
                .doubleValue();
    }

    /** Null if it is not finite. */
    private @Nullable BigDecimal sum(int place, int group) {
        Fold fold = folds.get(place);
        Vector[] state = sums.get(place);
        return switch (fold.kind()) {
            case EXACT_SUM -> ((LongVector) state[0]).getBigDecimal(group);
            case EXACT_PRODUCT_SUM ->
                new BigDecimal(
                        ExactProductAccumulator.toInteger(state, group),
                        inputTypes.get(fold.columns().getFirst()).scale()
                                + inputTypes.get(fold.columns().get(1)).scale());
            default -> RealSumAccumulator.toExact(state, group);
        };
    }
}
