package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.exec.expression.core.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads numbers of any type as doubles. */
final class Numbers {
    /** Up to here, integers and powers of ten are exact doubles, so that one division rounds correctly. */
    private static final long EXACT_LIMIT = 1L << 53;

    private static final double[] POWERS_OF_TEN = IntStream.rangeClosed(0, 22)
            .mapToDouble(exponent -> Math.pow(10, exponent))
            .toArray();

    private Numbers() {}

    static double toDouble(LongVector vector, int row) {
        return vector.type().kind() == DataType.Kind.DOUBLE ? vector.getDouble(row) : Decimals.toDouble(vector, row);
    }

    /** The bits of the first values as doubles. The array may be the vector's own. */
    static long[] toDoubleBits(LongVector vector, int count) {
        if (vector.type().kind() == DataType.Kind.DOUBLE) {
            return vector.values();
        }
        long[] bits = new long[count];
        Arrays.setAll(bits, row -> Double.doubleToRawLongBits(Decimals.toDouble(vector, row)));
        return bits;
    }

    /** An integer or decimal divided by a count. */
    static double divide(LongVector vector, int row, long count) {
        long value = vector.get(row);
        int scale = vector.type().scale();
        if (vector.carry(row) == 0 && scale < POWERS_OF_TEN.length && value > -EXACT_LIMIT && value < EXACT_LIMIT) {
            return (double) value / (POWERS_OF_TEN[scale] * (double) count);
        }
        return vector.getBigDecimal(row)
                .divide(BigDecimal.valueOf(count), MathContext.DECIMAL128)
                .doubleValue();
    }
}
