package io.sluice.exec.batch;

import io.sluice.column.Batch;
import io.sluice.column.Vector;
import java.util.List;

/** The first columns of a batch, still produced on demand, followed by further ones. */
public record WidenedBatch(Batch base, int baseWidth, List<? extends Vector> more) implements Batch {
    /** All columns of a batch, and further ones. */
    public WidenedBatch(Batch base, List<? extends Vector> more) {
        this(base, base.width(), more);
    }

    @Override
    public int size() {
        return base.size();
    }

    @Override
    public int width() {
        return baseWidth + more.size();
    }

    @Override
    public Vector column(int column) {
        return column < baseWidth ? base.column(column) : more.get(column - baseWidth);
    }

    @Override
    public void gather(int column, int[] rows, int count, Vector target) {
        if (column < baseWidth) {
            base.gather(column, rows, count, target);
        } else {
            target.gather(column(column), rows, count);
        }
    }
}
