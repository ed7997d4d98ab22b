package io.sluice.column;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A batch whose columns are all materialized as vectors. It can also collect copies of other batches. */
public final class VectorBatch implements Batch {
    private final Vector[] columns;
    private int size;

    public VectorBatch(int size, Vector... columns) {
        this.size = size;
        this.columns = columns;
    }

    /** A batch with no rows yet. */
    public VectorBatch(List<DataType> types) {
        this(0, Vector.create(types));
    }

    /**
     * Produces all columns of another batch and wraps them without copying. The result is valid as long as that batch
     * is.
     */
    public static VectorBatch viewOf(Batch batch) {
        Vector[] columns = new Vector[batch.width()];
        Arrays.setAll(columns, batch::column);
        return new VectorBatch(batch.size(), columns);
    }

    /** A batch of {@linkplain Values Java objects}, given row by row. */
    public static VectorBatch of(List<DataType> types, List<? extends List<? extends @Nullable Object>> rows) {
        VectorBatch batch = new VectorBatch(types);
        batch.reset(rows.size());
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < types.size(); column++) {
                Values.set(batch.columns[column], row, rows.get(row).get(column));
            }
        }
        return batch;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int width() {
        return columns.length;
    }

    @Override
    public Vector column(int column) {
        return columns[column];
    }

    /** Starts over with that many rows, which the caller must set. */
    public void reset(int size) {
        this.size = size;
        for (Vector column : columns) {
            column.reset(size);
        }
    }

    /** Makes room for that many rows in all. */
    public void reserve(int rows) {
        for (Vector column : columns) {
            column.reserve(rows);
        }
    }

    /** Adds a copy of a batch. */
    public void append(Batch source) {
        append(source, 0, source.size());
    }

    /** Adds a copy of a range of a batch. */
    public void append(Batch source, int from, int to) {
        for (int column = 0; column < columns.length; column++) {
            columns[column].append(source.column(column), from, to);
        }
        size += to - from;
    }

    /** Adds a copy of the rows {@code rows[from..to)} of a batch. */
    public void append(Batch source, int[] rows, int from, int to) {
        for (int column = 0; column < columns.length; column++) {
            columns[column].append(source.column(column), rows, from, to);
        }
        size += to - from;
    }

    /** Replaces the contents with a range of another batch, sharing its string bytes. */
    public void slice(Batch source, int from, int to) {
        for (int column = 0; column < columns.length; column++) {
            columns[column].slice(source.column(column), from, to);
        }
        size = to - from;
    }

    public long usedBytes() {
        long bytes = 0;
        for (Vector column : columns) {
            bytes += column.usedBytes();
        }
        return bytes;
    }

    public long retainedBytes() {
        long bytes = 0;
        for (Vector column : columns) {
            bytes += column.retainedBytes();
        }
        return bytes;
    }
}
