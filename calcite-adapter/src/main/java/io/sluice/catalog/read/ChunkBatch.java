package io.sluice.catalog.read;

import static java.util.Objects.requireNonNull;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LazyBatch;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.Vector;
import io.sluice.scan.Chunk;
import io.sluice.value.format.ColumnFormat;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a chunk. A column is converted only when it is asked for, and only in the rows that are. */
public final class ChunkBatch extends LazyBatch {
    private final LongVector lines = new LongVector(DataType.BIGINT);
    private int[] zeros = {};
    private int[] kept = {};
    private boolean linesCounted;
    private @Nullable Split split;
    private @Nullable Chunk chunk;

    public ChunkBatch(List<DataType> types) {
        super(types);
    }

    public ChunkBatch over(Split split, Chunk chunk) {
        this.split = split;
        this.chunk = chunk;
        linesCounted = false;
        advance(chunk.rowCount());
        return this;
    }

    /** Makes the target a view of all rows but some. */
    public Batch without(BitSet rows, SelectedBatch target) {
        kept = Scratch.atLeast(kept, size());
        int count = 0;
        for (int row = rows.nextClearBit(0); row < size(); row = rows.nextClearBit(row + 1)) {
            kept[count++] = row;
        }
        return target.select(this, kept, count);
    }

    /** Produces a column that has one value throughout a split, which needs no chunk. */
    public void repeat(Split from, int column, int count, Vector target) {
        zeros = Scratch.atLeast(zeros, count);
        target.gather(((Split.Repeated) from.origins[column]).value(), zeros, count);
    }

    @Override
    protected void produce(int column, int @Nullable [] rows, int count, Vector target) {
        Split from = requireNonNull(split);
        Split.Origin origin = from.origins[column];
        if (origin instanceof Split.Converted converted) {
            int field = converted.column().field();
            if (converted.format().read(requireNonNull(chunk).fields(field, rows, count), target)
                    != ColumnFormat.ALL_FIT) {
                throw from.misfit();
            }
        } else if (origin instanceof Split.Repeated) {
            repeat(from, column, count, target);
        } else if (rows == null) {
            target.slice(lines(), 0, count);
        } else {
            target.gather(lines(), rows, count);
        }
    }

    private LongVector lines() {
        if (!linesCounted) {
            lines.reset(size());
            requireNonNull(chunk).lines(lines.values());
            linesCounted = true;
        }
        return lines;
    }
}
