package io.sluice.column;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A batch that produces a column when it is first asked for, into a vector that it reuses. */
public abstract class LazyBatch implements Batch {
    private final List<DataType> types;
    private final @Nullable Vector[] vectors;
    /** For each column, the {@link #generation} in which it was last produced. */
    private final long[] produced;

    private long generation = 1;
    private int size;

    protected LazyBatch(List<DataType> types) {
        this.types = types;
        vectors = new Vector[types.size()];
        produced = new long[types.size()];
    }

    /** Fills the target with the rows {@code rows[0..count)} of a column, or with all if {@code rows} is null. */
    protected abstract void produce(int column, int @Nullable [] rows, int count, Vector target);

    /** Starts a new batch of that many rows, whose columns are yet to be produced. */
    protected final void advance(int size) {
        this.size = size;
        generation++;
    }

    @Override
    public final int size() {
        return size;
    }

    @Override
    public final int width() {
        return vectors.length;
    }

    @Override
    public final Vector column(int column) {
        Vector vector = vectors[column];
        if (vector == null) {
            vector = Vector.create(types.get(column));
            vectors[column] = vector;
        }
        if (produced[column] != generation) {
            produce(column, null, size, vector);
            produced[column] = generation;
        }
        return vector;
    }

    @Override
    public final void gather(int column, int[] rows, int count, Vector target) {
        if (produced[column] == generation || count > size) {
            target.gather(column(column), rows, count);
        } else {
            produce(column, rows, count, target);
        }
    }
}
