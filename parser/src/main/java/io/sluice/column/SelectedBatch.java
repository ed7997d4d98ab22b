package io.sluice.column;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chosen rows of another batch, which is asked for those rows only. */
public final class SelectedBatch extends LazyBatch {
    private Batch source = new VectorBatch(0);
    private int[] range = {};
    private int[] selection = {};
    private int[] composed = {};

    /** Makes a view for batches with columns of these types. */
    public SelectedBatch(List<DataType> types) {
        super(types);
    }

    /** Becomes the rows {@code rows[0..count)} of a batch. The array must stay unchanged while this is in use. */
    public SelectedBatch select(Batch source, int[] rows, int count) {
        this.source = source;
        selection = rows;
        advance(count);
        return this;
    }

    /** Moves on to {@code count} neighbouring rows of a batch. */
    public Batch slice(Batch whole, int first, int count) {
        range = Scratch.atLeast(range, count);
        for (int i = 0; i < count; i++) {
            range[i] = first + i;
        }
        return select(whole, range, count);
    }

    @Override
    protected void produce(int column, int @Nullable [] rows, int count, Vector target) {
        if (rows == null) {
            source.gather(column, selection, count, target);
            return;
        }
        composed = Scratch.atLeast(composed, count);
        for (int i = 0; i < count; i++) {
            composed[i] = selection[rows[i]];
        }
        source.gather(column, composed, count, target);
    }
}
