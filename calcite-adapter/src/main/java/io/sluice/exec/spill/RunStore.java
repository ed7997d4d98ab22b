package io.sluice.exec.spill;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SelectedBatch;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.MemoryBudget;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runs of one operator. Threads add runs at the same time, and later read them at the same time. */
public final class RunStore implements AutoCloseable {
    private static final int WRITE_BYTES = 1 << 18;

    private final Execution execution;
    private final List<DataType> types;
    private final MemoryBudget.Reservation reservation;
    private long keptBytes;
    private @Nullable SpillFile file;

    public RunStore(Execution execution, List<DataType> types) {
        this.execution = execution;
        this.types = types;
        reservation = execution.memory().newReservation();
        execution.onClose(this::close);
    }

    /**
     * Stores a copy of a batch in another order.
     *
     * @param order the batch's row numbers
     * @param pageStarts where in that order each page starts, and then the number of rows
     */
    public Run add(VectorBatch batch, int[] order, int[] pageStarts) {
        if (tryKeep(batch.usedBytes())) {
            VectorBatch copy = new VectorBatch(types);
            copy.append(batch, order, 0, batch.size());
            return new Run(pageStarts, copy);
        }
        Run run = new Run(pageStarts, null);
        PageCodec codec = new PageCodec();
        SelectedBatch page = new SelectedBatch(types);
        int unwritten = 0;
        int length = 0;
        for (int index = 0; index < run.pageCount(); index++) {
            int[] rows = Arrays.copyOfRange(order, pageStarts[index], pageStarts[index + 1]);
            run.fileLengths[index] = codec.encode(page.select(batch, rows, rows.length), length) - length;
            length += run.fileLengths[index];
            if (length >= WRITE_BYTES || index + 1 == run.pageCount()) {
                execution.checkCancelled();
                for (long offset = file().write(codec.bytes(), length); unwritten <= index; unwritten++) {
                    run.fileOffsets[unwritten] = offset;
                    offset += run.fileLengths[unwritten];
                }
                length = 0;
            }
        }
        return run;
    }

    public Reader newReader() {
        return new Reader();
    }

    @Override
    public synchronized void close() {
        reservation.release();
        if (file != null) {
            file.close();
        }
    }

    private synchronized boolean tryKeep(long bytes) {
        boolean kept = reservation.tryKeep(keptBytes + bytes);
        keptBytes += kept ? bytes : 0;
        return kept;
    }

    private synchronized SpillFile file() {
        if (file == null) {
            file = new SpillFile();
        }
        return file;
    }

    /** Reads pages for one thread. */
    public final class Reader {
        private final PageCodec codec = new PageCodec();
        private final VectorBatch page = new VectorBatch(types);

        private Reader() {}

        /** A page's rows, which last until the next call. */
        public Batch read(Run run, int index) {
            if (run.rows != null) {
                page.slice(run.rows, run.pageStarts[index], run.pageStarts[index + 1]);
            } else {
                int length = run.fileLengths[index];
                file().read(run.fileOffsets[index], codec.bufferFor(length), length);
                codec.decode(run.pageSize(index), page);
            }
            return page;
        }
    }
}
