package io.sluice.column;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * A vector that stores each value as a {@code long}; {@link DataType.Kind} says what the long means. A decimal vector
 * uses a second long for each row only while it holds a value past 64 bits, so DECIMAL(38) costs nothing extra on
 * ordinary amounts.
 */
public final class LongVector extends Vector {
    private static final long[] NO_VALUES = {};

    private final boolean doubles;
    private long[] values = NO_VALUES;
    /**
     * For each row, how many times 2^64 is added to its signed value. The contents are valid only while {@link #wide}.
     */
    private long[] carries = NO_VALUES;

    private boolean wide;

    public LongVector(DataType type) {
        super(type);
        doubles = type.kind() == DataType.Kind.DOUBLE;
    }

    /** The array itself, for kernels to read and fill. Resetting or growing the vector may replace it. */
    public long[] values() {
        return values;
    }

    public long get(int row) {
        return values[row];
    }

    public void set(int row, long value) {
        setWide(row, value, 0);
    }

    public double getDouble(int row) {
        return Double.longBitsToDouble(values[row]);
    }

    public void setDouble(int row, double value) {
        values[row] = Double.doubleToRawLongBits(value);
    }

    /** Whether some decimal may be past 64 bits, so that {@link #values()} alone is not enough. */
    public boolean isWide() {
        return wide;
    }

    /** The value is {@code get(row) + carry(row) * 2^64}, both signed; so the carry is 0 if it fits a long. */
    public long carry(int row) {
        return wide ? carries[row] : 0;
    }

    public void setWide(int row, long value, long carry) {
        values[row] = value;
        if (carry != 0 && !wide) {
            widen();
        }
        if (wide) {
            carries[row] = carry;
        }
    }

    /** The unscaled value of an integer or decimal. */
    public BigInteger getBigInteger(int row) {
        BigInteger value = BigInteger.valueOf(values[row]);
        return carry(row) == 0
                ? value
                : value.add(BigInteger.valueOf(carries[row]).shiftLeft(Long.SIZE));
    }

    /** Sets an unscaled value of up to 38 digits. */
    public void setBigInteger(int row, BigInteger value) {
        long low = value.longValue();
        setWide(row, low, value.shiftRight(Long.SIZE).longValue() - (low >> 63));
    }

    /** An integer or decimal, at the type's scale. */
    public BigDecimal getBigDecimal(int row) {
        int scale = type().scale();
        return carry(row) == 0 ? BigDecimal.valueOf(values[row], scale) : new BigDecimal(getBigInteger(row), scale);
    }

    /** Returns a long that sorts and groups as the value does, among values with the same carry. */
    public long orderedValue(int row) {
        return doubles ? orderedBits(getDouble(row)) : values[row];
    }

    /** Maps doubles to longs in SQL's order: the two zeros are one value, and NaN is the largest. */
    public static long orderedBits(double value) {
        long bits = Double.doubleToLongBits(value + 0.0);
        return bits ^ (bits >> 63 >>> 1);
    }

    /** Whether comparing the entries of {@link #values()} is enough to compare the values. */
    public boolean isPlain() {
        return !doubles && !wide;
    }

    @Override
    public void reset(int size) {
        wide = false;
        super.reset(size);
    }

    @Override
    public int compare(int row, Vector other, int otherRow) {
        LongVector that = (LongVector) other;
        int order = Long.compare(carry(row), that.carry(otherRow));
        return order != 0 ? order : Long.compare(orderedValue(row), that.orderedValue(otherRow));
    }

    @Override
    public boolean matches(int row, Vector other, int otherRow) {
        return compare(row, other, otherRow) == 0 && isNull(row) == other.isNull(otherRow);
    }

    @Override
    public long retainedBytes() {
        return super.retainedBytes() + ((long) values.length + carries.length) * Long.BYTES;
    }

    @Override
    public long usedBytes() {
        return (long) size() * Long.BYTES * (wide ? 2 : 1);
    }

    /** Starts to keep carries, all zero at first. The array of an earlier batch is reused if it is large enough. */
    private void widen() {
        if (carries.length < capacity()) {
            carries = new long[capacity()];
        } else {
            Arrays.fill(carries, 0);
        }
        wide = true;
    }

    @Override
    void reallocate(int capacity) {
        values = Arrays.copyOf(values, capacity);
        if (wide) {
            carries = Arrays.copyOf(carries, capacity);
        }
    }

    @Override
    void zero(int row) {
        set(row, 0);
    }

    @Override
    void shareValues(Vector source, int from, int to) {
        copyValues(source, from, to, 0);
    }

    @Override
    void shareValues(Vector source, int[] rows, int from, int to) {
        copyValues(source, rows, from, to, 0);
    }

    @Override
    void copyValues(Vector source, int from, int to, int at) {
        LongVector that = (LongVector) source;
        System.arraycopy(that.values, from, values, at, to - from);
        if (that.wide) {
            for (int row = from; row < to; row++) {
                copyValue(at++, that, row);
            }
        }
    }

    @Override
    void copyValues(Vector source, int[] rows, int from, int to, int at) {
        LongVector that = (LongVector) source;
        if (that.wide) {
            for (int i = from; i < to; i++) {
                copyValue(at++, that, rows[i]);
            }
            return;
        }
        long[] input = that.values;
        long[] output = values;
        int shift = at - from;
        for (int i = from; i < to; i++) {
            output[i + shift] = input[rows[i]];
        }
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        LongVector that = (LongVector) source;
        setWide(row, that.values[sourceRow], that.carry(sourceRow));
    }
}
