package io.sluice.column;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A view of some rows of another batch. The other batch is asked to produce only those rows. */
public final class SelectedBatch extends LazyBatch {
    private Batch source = new VectorBatch(0);
    private int[] range = {};
    private int[] selection = {};
    private int[] composed = {};

    /** Makes a view for batches with columns of these types. */
    public SelectedBatch(List<DataType> types) {
        super(types);
    }

    /**
     * Points this view at the rows {@code rows[0..count)} of a batch. The array must stay unchanged while it is in use.
     */
    public SelectedBatch select(Batch source, int[] rows, int count) {
        this.source = source;
        selection = rows;
        advance(count);
        return this;
    }

    /** Points this view at {@code count} consecutive rows of a batch. */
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
