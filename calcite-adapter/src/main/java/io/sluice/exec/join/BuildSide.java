package io.sluice.exec.join;

import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.MemoryBudget;
import io.sluice.exec.PositionedBatch;
import io.sluice.exec.spill.BufferingSink;
import io.sluice.exec.spill.Partitions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a join's build side: into one table if it fits in memory, otherwise into partitions. */
final class BuildSide implements AutoCloseable {
    static final int BUFFER_ROWS = 1 << 16;

    /** What the hash table takes for a row, beside a copy of its key. */
    private static final int TABLE_BYTES_PER_ROW = 48;

    private final Execution execution;
    private final HashJoin join;
    private final List<DataType> types;
    private final MemoryBudget.Reservation reservation;
    private final Partitions partitions;
    private final List<VectorBatch> pieces = new ArrayList<>();
    private long bytes;
    private boolean spilled;

    BuildSide(Execution execution, HashJoin join) {
        this.execution = execution;
        this.join = join;
        types = PositionedBatch.types(join.build().types());
        reservation = execution.memory().newReservation();
        partitions = new Partitions(execution, types, join.buildKeys());
    }

    /** The memory that building a table of these rows takes at its peak. */
    static long tableBytes(VectorBatch rows) {
        return 2 * rows.usedBytes() + (long) rows.size() * TABLE_BYTES_PER_ROW;
    }

    /** The table, or null if the rows went to the {@link #partitions}. */
    @Nullable
    JoinTable read() {
        execution.drain(join.build(), () -> {
            Partitions.Writer writer = partitions.newWriter();
            return new BufferingSink(execution, join.build().types(), BUFFER_ROWS, rows -> {
                if (!tryKeep(rows)) {
                    writer.add(rows);
                }
            });
        });
        if (!spilled) {
            return new JoinTable(execution, join, pieces);
        }
        reservation.release();
        Partitions.Writer writer = partitions.newWriter();
        while (!pieces.isEmpty()) {
            writer.add(pieces.remove(pieces.size() - 1));
        }
        return null;
    }

    /** The rows, each with its position in a last column. */
    Partitions partitions() {
        return partitions;
    }

    @Override
    public void close() {
        reservation.release();
    }

    private boolean tryKeep(VectorBatch rows) {
        if (!tryReserve(tableBytes(rows))) {
            return false;
        }
        VectorBatch copy = new VectorBatch(types);
        copy.append(rows);
        synchronized (this) {
            pieces.add(copy);
        }
        return true;
    }

    private synchronized boolean tryReserve(long more) {
        bytes += more;
        if (join.keys().isEmpty() || join.kind() == JoinKind.MARK) {
            // Here any row may bear on any other, so partitions would not help.
            reservation.resize(
                    bytes,
                    join.keys().isEmpty()
                            ? "the smaller side of a join with no equality"
                            : "the rows of an IN or NOT IN subquery");
        } else {
            spilled = spilled || !reservation.tryKeep(bytes);
        }
        return !spilled;
    }
}
