package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.column.LazyBatch;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import io.sluice.scan.Chunk;
import io.sluice.value.ColumnFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a chunk. A column is converted only when it is asked for, and only in the rows that are. */
final class ChunkBatch extends LazyBatch {
    private final LongVector lines = new LongVector(DataType.BIGINT);
    private int[] zeros = {};
    private boolean linesCounted;
    private @Nullable FileRead read;
    private @Nullable Chunk chunk;

    ChunkBatch(List<DataType> types) {
        super(types);
    }

    ChunkBatch over(FileRead read, Chunk chunk) {
        this.read = read;
        this.chunk = chunk;
        linesCounted = false;
        advance(chunk.rowCount());
        return this;
    }

    @Override
    protected void produce(int column, int @Nullable [] rows, int count, Vector target) {
        FileRead file = requireNonNull(read);
        FilePlan.Origin origin = file.plan.origins[column];
        if (origin instanceof FilePlan.Converted converted) {
            int field = converted.column().field();
            if (converted.format().read(requireNonNull(chunk).fields(field, rows, count), target)
                    != ColumnFormat.ALL_FIT) {
                throw file.misfit();
            }
        } else if (origin instanceof FilePlan.Repeated repeated) {
            repeat(repeated, count, target);
        } else if (rows == null) {
            target.slice(lines(), 0, count);
        } else {
            target.gather(lines(), rows, count);
        }
    }

    /** Needs no chunk. */
    void repeat(FilePlan.Repeated repeated, int count, Vector target) {
        zeros = Scratch.atLeast(zeros, count);
        target.gather(repeated.value(), zeros, count);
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
