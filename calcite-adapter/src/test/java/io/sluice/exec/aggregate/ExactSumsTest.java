package io.sluice.exec.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Sums of extreme values, added in parts and merged, against {@link BigInteger}. */
class ExactSumsTest {
    private static final int ROWS = 5000;

    private final Random random = new Random(3);
    private final int[] oneGroup = new int[ROWS];

    @Test
    void sumsAndSumsOfProductsNeverWrap() {
        Accumulator sum = started(new ExactSumAccumulator(0));
        Accumulator products = started(new ExactProductAccumulator());
        BigInteger expectedSum = BigInteger.ZERO;
        BigInteger expectedProducts = BigInteger.ZERO;
        for (int part = 0; part < 20; part++) {
            LongVector left = extremes(part % 3);
            LongVector right = extremes(part % 2);
            for (int row = 0; row < ROWS; row++) {
                expectedSum = expectedSum.add(left.getBigInteger(row));
                expectedProducts = expectedProducts.add(left.getBigInteger(row).multiply(right.getBigInteger(row)));
            }
            Accumulator share = started(new ExactProductAccumulator());
            share.add(new Vector[] {left, right}, oneGroup, ROWS);
            products.merge(share.state, oneGroup, 1);
            sum.add(new Vector[] {left}, oneGroup, ROWS);

            assertThat(((LongVector) sum.state[0]).getBigInteger(0)).isEqualTo(expectedSum);
            assertThat(ExactProductAccumulator.toInteger(products.state, 0)).isEqualTo(expectedProducts);
        }
    }

    @Test
    void aSumOfDoublesIsTheSameByBatchAndByRow() {
        for (int spread : new int[] {1, 20, 200, 1100}) {
            List<Double> values = random.doubles(ROWS, -1, 1)
                    .mapToObj(value -> Math.scalb(value, Math.min(1000, random.nextInt(-spread, spread))))
                    .toList();
            BigDecimal exact = values.stream().map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);

            assertThat(sumBothWays(values)).isEqualTo(Double.parseDouble(exact.toString()));
        }
    }

    @Test
    void aSumOfDoublesHoldsAtTheirExtremes() {
        for (double value : new double[] {0, Double.MIN_VALUE, -Math.nextDown(Double.MIN_NORMAL), 0x1p1000}) {
            assertThat(sumBothWays(Collections.nCopies(1 << 13, value))).isEqualTo(value * (1 << 13));
        }
        for (int exponent = 0; exponent < MantissaDigits.BITS; exponent++) {
            double allOnes = Math.nextDown(Math.scalb(1.0, exponent));
            assertThat(sumBothWays(Collections.nCopies(1 << 13, allOnes))).isEqualTo(allOnes * (1 << 13));
        }
        List<Double> values = new ArrayList<>(Collections.nCopies(ROWS, 1.5));
        values.set(1, Double.NEGATIVE_INFINITY);
        assertThat(sumBothWays(values)).isEqualTo(Double.NEGATIVE_INFINITY);
        values.set(2, Double.POSITIVE_INFINITY);
        assertThat(sumBothWays(values)).isNaN();
        values.set(1, Double.NaN);
        assertThat(sumBothWays(values)).isNaN();
    }

    /** Checks that a batch leaves the very state that its rows leave one by one. */
    private static double sumBothWays(List<Double> values) {
        Accumulator byBatch = started(new RealSumAccumulator());
        Accumulator byRow = started(new RealSumAccumulator());
        int[] groups = new int[values.size()];
        byBatch.add(new Vector[] {Values.vectorOf(DataType.DOUBLE, values)}, groups, values.size());
        values.forEach(value -> byRow.add(new Vector[] {Values.vectorOf(DataType.DOUBLE, List.of(value))}, groups, 1));

        for (int column = 0; column < byRow.state.length; column++) {
            assertThat(byBatch.longs(column)[0]).isEqualTo(byRow.longs(column)[0]);
        }
        return RealSumAccumulator.toDouble(byBatch.state, 0);
    }

    private static Accumulator started(Accumulator accumulator) {
        accumulator.grow(1);
        return accumulator;
    }

    /** All near the least long, all near the greatest, or of any size. */
    private LongVector extremes(int kind) {
        LongStream values = kind == 2
                ? random.longs(ROWS)
                : random.longs(ROWS, 0, 9).map(step -> kind == 0 ? Long.MIN_VALUE + step : Long.MAX_VALUE - step);
        return (LongVector) Values.vectorOf(DataType.BIGINT, values.boxed().toList());
    }
}
