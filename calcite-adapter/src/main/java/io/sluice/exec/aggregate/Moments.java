package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import java.math.BigDecimal;
import java.util.List;

/** Variance, covariance and correlation from sums. The sums are wide enough that subtracting them is harmless. */
final class Moments {
    // The places of the sums.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int XY = 2;
    private static final int XX = 3;
    private static final int YY = 4;

    private Moments() {}

    /** The factors of the sums needed for two columns. For one column, most are the same and so are kept once. */
    static List<List<Integer>> sums(int x, int y) {
        return List.of(List.of(x), List.of(y), List.of(x, y), List.of(x, x), List.of(y, y));
    }

    static Vector finish(AggregateFunction function, LongVector counts, List<Vector[]> sums) {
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
            double covariance = spread(sums, X, Y, XY, group, count) / (double) count / (double) degrees;
            switch (function) {
                case COVAR_SAMP, COVAR_POP -> result.setDouble(group, covariance);
                case VAR_SAMP, VAR_POP -> result.setDouble(group, Math.max(covariance, 0));
                case STDDEV_SAMP, STDDEV_POP -> result.setDouble(group, Math.sqrt(Math.max(covariance, 0)));
                default -> correlate(sums, group, count, result);
            }
        }
        return result;
    }

    private static void correlate(List<Vector[]> sums, int group, long count, LongVector result) {
        double spreadOfX = spread(sums, X, X, XX, group, count);
        double spreadOfY = spread(sums, Y, Y, YY, group, count);
        if (spreadOfX <= 0 || spreadOfY <= 0) {
            result.setNull(group);
        } else {
            double correlation = spread(sums, X, Y, XY, group, count) / (Math.sqrt(spreadOfX) * Math.sqrt(spreadOfY));
            result.setDouble(group, Math.max(-1, Math.min(1, correlation)));
        }
    }

    /** n Σab − Σa Σb, which is n² times the covariance. */
    private static double spread(List<Vector[]> sums, int first, int second, int product, int group, long count) {
        BigDecimal firstSum = RealSumAccumulator.toExact(sums.get(first), group);
        BigDecimal secondSum = first == second ? firstSum : RealSumAccumulator.toExact(sums.get(second), group);
        BigDecimal productSum = RealSumAccumulator.toExact(sums.get(product), group);
        if (firstSum == null || secondSum == null || productSum == null) {
            return Double.NaN;
        }
        return productSum
                .multiply(BigDecimal.valueOf(count))
                .subtract(firstSum.multiply(secondSum))
                .doubleValue();
    }
}
