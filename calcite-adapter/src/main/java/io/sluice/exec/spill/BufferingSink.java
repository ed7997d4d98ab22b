package io.sluice.exec.spill;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Sink;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.memory.MemoryBudget;
import java.util.List;
import java.util.function.Consumer;

/** Copies one thread's rows, with their positions, into a buffer, and hands that on whenever it is full. */
public final class BufferingSink implements Sink {
    /** Below this, a buffer is not worth handing on however short memory is. */
    private static final int SMALLEST_BYTES = 1 << 16;
    /** What sorting or partitioning a row takes beside the row itself. */
    private static final int OVERHEAD_PER_ROW = 24;

    private static final int GROWTH = 128;

    private final Consumer<VectorBatch> consumer;
    private final int fewestRows;
    private final Execution execution;
    private final MemoryBudget.Reservation reservation;
    private final PositionedBatch positioned = new PositionedBatch();
    private final VectorBatch buffer;
    private long reserved;
    private long largestBytes;
    private long rows;

    /** The consumer gets columns of the given types, and then one with the rows' positions. */
    public BufferingSink(Execution execution, List<DataType> types, int fewestRows, Consumer<VectorBatch> consumer) {
        this.consumer = consumer;
        this.fewestRows = fewestRows;
        this.execution = execution;
        reservation = execution.memory().newReservation();
        buffer = new VectorBatch(PositionedBatch.types(types));
    }

    /**
     * A small buffer fits the processor's cache, but a large input would then be stored in too many runs. So the buffer
     * grows with the rows seen so far.
     */
    public static long bufferRows(int fewestRows, long rowsSoFar) {
        return Math.max(fewestRows, rowsSoFar / GROWTH);
    }

    @Override
    public void accept(Batch batch, long position) {
        execution.memory().admitLongRows(batch);
        buffer.append(positioned.over(batch, position));
        long bytes = buffer.usedBytes() + (long) buffer.size() * OVERHEAD_PER_ROW;
        largestBytes = Math.max(largestBytes, bytes);
        rows += batch.size();
        if (buffer.size() >= bufferRows(fewestRows, rows) || (bytes > SMALLEST_BYTES && !hasRoom(bytes))) {
            flush();
        }
    }

    @Override
    public void finish() {
        flush();
        reservation.release();
    }

    @Override
    public long bufferBytes() {
        return 2 * largestBytes;
    }

    /** The reservation never shrinks, as the buffer keeps its arrays when it is emptied. */
    private boolean hasRoom(long bytes) {
        if (bytes > reserved && bytes <= execution.workingBytes() && reservation.tryResize(2 * bytes)) {
            reserved = bytes;
        }
        return bytes <= reserved;
    }

    private void flush() {
        if (buffer.size() > 0) {
            consumer.accept(buffer);
            buffer.reset(0);
        }
    }
}
