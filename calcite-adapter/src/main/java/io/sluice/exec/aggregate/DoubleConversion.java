package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.exec.expression.core.Decimals;
import java.util.Arrays;

/** Reads numbers of any type as doubles. */
final class DoubleConversion {
    private DoubleConversion() {}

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
}
