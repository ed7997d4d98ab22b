package io.sluice.exec.join;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.spill.BufferingSink;
import io.sluice.exec.spill.Partitions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a join's build side, the input that is looked up by key. It goes into one hash table if it fits in memory, and
 * otherwise into partitions.
 */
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
    /** See {@link #witness}. */
    private final VectorBatch witness;

    private long bytes;
    private boolean spilled;

    BuildSide(Execution execution, HashJoin join) {
        this.execution = execution;
        this.join = join;
        types = PositionedBatch.types(join.build().types());
        witness = new VectorBatch(types);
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
                if (join.kind() == JoinKind.MARK && canSpill()) {
                    seekWitness(rows);
                }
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
            writer.add(pieces.removeLast());
        }
        return null;
    }

    /** The rows, each with its position in a last column. */
    Partitions partitions() {
        return partitions;
    }

    /**
     * The row that every partition's table takes in as well, if any. IN is unknown if the probe's key is NULL and there is
     * any build row, or if some build row's key is NULL. So one row, with a NULL key if there is such a row, tells each
     * partition all that it needs to know of the others.
     */
    VectorBatch witness() {
        return witness;
    }

    @Override
    public void close() {
        reservation.release();
    }

    /** A join can spill only if each partition can be joined on its own, with at most the help of a {@link #witness}. */
    private boolean canSpill() {
        return join.kind() == JoinKind.MARK
                ? join.keys().size() == 1 && join.residual() == null
                : !join.keys().isEmpty();
    }

    private void seekWitness(VectorBatch rows) {
        Vector keys = rows.column(join.keys().getFirst().buildColumn());
        int row = 0;
        while (keys.mayHaveNulls() && row + 1 < rows.size() && !keys.isNull(row)) {
            row++;
        }
        synchronized (witness) {
            if (witness.size() == 0 || keys.isNull(row)) {
                witness.reset(0);
                witness.append(rows, row, row + 1);
                // The witness gets a position of its own, because one partition also has the row that it was copied
                // from, and no two rows may share a position.
                ((LongVector) witness.column(types.size() - 1)).set(0, -1);
            }
        }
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
        if (!canSpill()) {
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
