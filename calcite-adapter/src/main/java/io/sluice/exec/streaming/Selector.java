package io.sluice.exec.streaming;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.exec.Expression;
import java.util.List;

/** Narrows batches to the rows that meet a condition, for one thread. Other columns are left unproduced. */
public final class Selector {
    private final Condition condition;
    private final SelectedBatch selected;
    private int[] rows = {};

    public Selector(Expression condition, List<DataType> types) {
        this.condition = new Condition(condition, types);
        selected = new SelectedBatch(types);
    }

    /** The rows that pass, possibly none. They last until the next call. */
    public Batch apply(Batch batch) {
        rows = Scratch.atLeast(rows, batch.size());
        int count = condition.select(batch, rows);
        return count == batch.size() ? batch : selected.select(batch, rows, count);
    }
}
