package io.sluice.exec.batch;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Sink;
import java.util.List;

/**
 * A batch with its rows' {@linkplain Sink#accept positions} as a last column. Operators that scatter rows over threads
 * and partitions carry it along to break ties, so that their output does not depend on who read what.
 */
public final class PositionedBatch implements Batch {
    private final LongVector positions = new LongVector(DataType.BIGINT);
    private Batch base = new VectorBatch(0);
    private long first;

    /** The types of such a batch. */
    public static List<DataType> types(List<DataType> baseTypes) {
        return ColumnLists.concat(baseTypes, List.of(DataType.BIGINT));
    }

    /** Moves on to another batch. */
    public PositionedBatch over(Batch base, long first) {
        this.base = base;
        this.first = first;
        positions.reset(0);
        return this;
    }

    @Override
    public int size() {
        return base.size();
    }

    @Override
    public int width() {
        return base.width() + 1;
    }

    @Override
    public Vector column(int column) {
        if (column < base.width()) {
            return base.column(column);
        }
        int size = size();
        if (positions.size() != size) {
            positions.reset(size);
            long[] values = positions.values();
            for (int row = 0; row < size; row++) {
                values[row] = first + row;
            }
        }
        return positions;
    }

    @Override
    public void gather(int column, int[] rows, int count, Vector target) {
        if (column < base.width()) {
            base.gather(column, rows, count, target);
        } else {
            target.gather(column(column), rows, count);
        }
    }
}
