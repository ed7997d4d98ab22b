package io.sluice.column;

import java.util.Arrays;
import java.util.List;

/**
 * The values of one column for some rows. Vectors are refilled batch after batch, so a method's name tells who owns
 * string bytes: {@code gather} and {@code slice} point into their source and last only as long as it stays unchanged,
 * while {@code append} and {@code copyRow} copy.
 *
 * <p>A NULL row always holds zero, or the empty string. Kernels that cannot fail may therefore ignore nulls and call
 * {@link #addNulls} afterwards, and a NULL boolean filters as false.
 *
 * <p>Any number of threads may read a vector that none is changing.
 */
public abstract sealed class Vector permits LongVector, StringVector {
    private static final long[] NO_WORDS = {};

    private final DataType type;
    private int size;
    private int capacity;
    /**
     * The NULL bitmap, with one bit for each row. Rows beyond the array are not NULL, and bits past {@link #size} are
     * zero.
     */
    private long[] nulls = NO_WORDS;

    private boolean hasNulls;

    Vector(DataType type) {
        this.type = type;
    }

    /** An empty vector of the class that holds the type. */
    public static Vector create(DataType type) {
        return type.isText() ? new StringVector() : new LongVector(type);
    }

    public static Vector[] create(List<DataType> types) {
        return types.stream().map(Vector::create).toArray(Vector[]::new);
    }

    public final DataType type() {
        return type;
    }

    public final int size() {
        return size;
    }

    /** Starts over with {@code size} rows, none NULL. The caller must then set every row. */
    public void reset(int size) {
        if (hasNulls) {
            Arrays.fill(nulls, 0, Math.min(nulls.length, (this.size + 63) >>> 6), 0);
            hasNulls = false;
        }
        this.size = 0;
        grow(size);
    }

    /** Adds rows up to {@code size}, keeping those that are there. The caller must then set the new ones. */
    public final void grow(int size) {
        if (size > capacity) {
            reserve(Math.max(size, capacity + (capacity >>> 1)));
        }
        this.size = size;
    }

    /** Makes room for that many rows in all, so that growing to them allocates nothing. */
    public final void reserve(int rows) {
        if (rows > capacity) {
            capacity = rows;
            reallocate(rows);
        }
    }

    /** False only if no row is NULL. */
    public final boolean mayHaveNulls() {
        return hasNulls;
    }

    public final boolean isNull(int row) {
        return hasNulls && (nullWord(row >>> 6) >>> row & 1) != 0;
    }

    /** The null bits of rows {@code 64 * index} and up. */
    public final long nullWord(int index) {
        return index < nulls.length ? nulls[index] : 0;
    }

    /** The null bits of the rows {@code rows[from..to)}, which are 64 at most. */
    public final long nullBits(int[] rows, int from, int to) {
        long bits = 0;
        for (int i = from; i < to; i++) {
            bits |= (nullWord(rows[i] >>> 6) >>> rows[i] & 1) << (i - from);
        }
        return bits;
    }

    public final void setNull(int row) {
        markNulls(row, 1);
        zero(row);
    }

    /** Clears a row's NULL flag. Setting the row's value does not do that. */
    public final void clearNull(int row) {
        if (hasNulls && row >>> 6 < nulls.length) {
            nulls[row >>> 6] &= ~(1L << row);
        }
    }

    /** Makes every row NULL that is NULL in a vector of the same size. */
    public final void addNulls(Vector other) {
        if (!other.hasNulls) {
            return;
        }
        for (int index = 0; index << 6 < size; index++) {
            for (long word = other.nullWord(index); word != 0; word &= word - 1) {
                setNull((index << 6) + Long.numberOfTrailingZeros(word));
            }
        }
    }

    /** Replaces the contents with the rows {@code rows[0..count)} of another vector, sharing its string bytes. */
    public final void gather(Vector source, int[] rows, int count) {
        gather(source, rows, 0, count);
    }

    /** Replaces the contents with the rows {@code rows[from..to)} of another vector, sharing its string bytes. */
    public final void gather(Vector source, int[] rows, int from, int to) {
        reset(to - from);
        shareValues(source, rows, from, to);
        copyNulls(source, rows, from, to, 0);
    }

    /** Replaces the contents with a range of another vector, sharing its string bytes. */
    public final void slice(Vector source, int from, int to) {
        reset(to - from);
        shareValues(source, from, to);
        copyNulls(source, from, to, 0);
    }

    /** Adds a copy of all rows of another vector. */
    public final void append(Vector source) {
        append(source, 0, source.size);
    }

    /** Adds a copy of a range of another vector. */
    public final void append(Vector source, int from, int to) {
        int at = size;
        grow(at + to - from);
        copyValues(source, from, to, at);
        copyNulls(source, from, to, at);
    }

    /** Adds a copy of the rows {@code rows[from..to)} of another vector. */
    public final void append(Vector source, int[] rows, int from, int to) {
        int at = size;
        grow(at + to - from);
        copyValues(source, rows, from, to, at);
        copyNulls(source, rows, from, to, at);
    }

    /** Overwrites one row with a copy of a row of another vector, NULL or not. */
    public final void copyRow(int row, Vector source, int sourceRow) {
        if (source.isNull(sourceRow)) {
            setNull(row);
        } else {
            clearNull(row);
            copyValue(row, source, sourceRow);
        }
    }

    /** Orders two values of the same type that are not NULL: text by code point, NaN last, -0.0 as 0.0. */
    public abstract int compare(int row, Vector other, int otherRow);

    /** Whether two values of the same type fall in one group: they compare as equal, or both are NULL. */
    public abstract boolean matches(int row, Vector other, int otherRow);

    /** The heap that this vector keeps alive, apart from bytes shared with others. */
    public long retainedBytes() {
        return (long) nulls.length * Long.BYTES;
    }

    /** The heap that a compact copy of the rows added since the last reset would take. */
    public abstract long usedBytes();

    final int capacity() {
        return capacity;
    }

    abstract void reallocate(int capacity);

    abstract void zero(int row);

    abstract void shareValues(Vector source, int from, int to);

    abstract void shareValues(Vector source, int[] rows, int from, int to);

    abstract void copyValues(Vector source, int from, int to, int at);

    abstract void copyValues(Vector source, int[] rows, int from, int to, int at);

    abstract void copyValue(int row, Vector source, int sourceRow);

    private void copyNulls(Vector source, int from, int to, int at) {
        for (int row = from; source.hasNulls && row < to; row += Long.SIZE) {
            long bits = source.nullWord(row >>> 6) >>> row | source.nullWord((row >>> 6) + 1) << 1 << ~row;
            markNulls(at + row - from, bits & -1L >>> Math.max(0, Long.SIZE - (to - row)));
        }
    }

    private void copyNulls(Vector source, int[] rows, int from, int to, int at) {
        for (int first = from; source.hasNulls && first < to; first += Long.SIZE) {
            markNulls(at + first - from, source.nullBits(rows, first, Math.min(to, first + Long.SIZE)));
        }
    }

    /** Marks as NULL the rows whose bits are set, where bit 0 stands for {@code row}. */
    private void markNulls(int row, long bits) {
        if (bits != 0) {
            int words = ((capacity + 63) >>> 6) + 1;
            nulls = nulls.length < words ? Arrays.copyOf(nulls, words) : nulls;
            nulls[row >>> 6] |= bits << row;
            nulls[(row >>> 6) + 1] |= bits >>> 1 >>> ~row;
            hasNulls = true;
        }
    }
}
