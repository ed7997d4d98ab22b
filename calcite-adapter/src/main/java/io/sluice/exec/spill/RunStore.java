package io.sluice.exec.spill;

import static java.util.Objects.requireNonNull;

import io.sluice.column.Batch;
import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.memory.SlabPool;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The runs of one operator. Threads add runs at the same time, and later read them at the same time. Pages are encoded
 * alike for memory and for disk. In memory they fill a few large slabs, which the garbage collector never has to copy.
 */
public final class RunStore implements AutoCloseable {
    private static final int WRITE_BYTES = 1 << 17;

    private final Execution execution;
    private final List<DataType> types;
    private final boolean pagesEscape;
    private final MemoryBudget.Reservation reservation;
    private final Queue<PageCodec> idleCodecs = new ConcurrentLinkedQueue<>();

    // Guarded by this.
    private long keptBytes;
    private byte[] slab = {};
    private int slabUsed;
    private @Nullable SpillFile file;

    /** Where some bytes were put: in a slab, or else in the file. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Place(byte @Nullable [] slab, long offset) {}

    /**
     * Opens a store that closes with the run at the latest.
     *
     * @param pagesEscape whether strings that were read may reach the result uncopied, so that no slab can be reused
     */
    public RunStore(Execution execution, List<DataType> types, boolean pagesEscape) {
        this.pagesEscape = pagesEscape;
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
    public Run add(Batch batch, int[] order, int[] pageStarts) {
        execution.memory().admitLongRows(batch);
        PageCodec codec = Objects.requireNonNullElseGet(idleCodecs.poll(), PageCodec::new);
        Run run = new Run(pageStarts);
        int unwritten = 0;
        int length = 0;
        for (int page = 0; page < run.pageCount(); page++) {
            run.lengths[page] = codec.encode(batch, order, pageStarts[page], pageStarts[page + 1], length) - length;
            length += run.lengths[page];
            if (length >= WRITE_BYTES || page + 1 == run.pageCount()) {
                execution.checkCancelled();
                Place place = write(codec.bytes(), length);
                for (long offset = place.offset; unwritten <= page; offset += run.lengths[unwritten++]) {
                    run.slabs[unwritten] = place.slab;
                    run.offsets[unwritten] = offset;
                }
                length = 0;
            }
        }
        // The budget does not count an idle codec, so one with a large buffer is dropped.
        if (codec.bytes().length <= execution.workingBytes() / 2) {
            idleCodecs.add(codec);
        }
        return run;
    }

    public Reader newReader() {
        return new Reader();
    }

    @Override
    public synchronized void close() {
        reservation.release();
        idleCodecs.clear();
        slab = new byte[0];
        slabUsed = 0;
        if (file != null) {
            file.close();
        }
    }

    private Place write(byte[] bytes, int length) {
        Place place = findRoom(length);
        if (place == null) {
            return new Place(null, file().write(bytes, length));
        }
        System.arraycopy(bytes, 0, requireNonNull(place.slab), (int) place.offset, length);
        return place;
    }

    private synchronized @Nullable Place findRoom(int length) {
        if (length + Bytes.PADDING > slab.length - slabUsed) {
            long doubled = Math.min(2 * keptBytes, execution.workingBytes());
            int size = (int) Math.max(Math.min(doubled, SlabPool.BYTES), length + Bytes.PADDING);
            if (!reservation.tryKeep(keptBytes + size)) {
                return null;
            }
            keptBytes += size;
            SlabPool slabs = execution.memory().pool().slabs();
            slab = size == SlabPool.BYTES ? slabs.take() : new byte[size];
            if (size == SlabPool.BYTES && !pagesEscape) {
                SoftReference<byte[]> used = new SoftReference<>(slab);
                execution.afterClose(() -> slabs.giveBack(used));
            }
            slabUsed = 0;
        }
        slabUsed += length;
        return new Place(slab, slabUsed - length);
    }

    private synchronized SpillFile file() {
        if (file == null) {
            // The run may have closed this store since the last check, and then nothing would close the file.
            execution.checkCancelled();
            file = new SpillFile(execution.memory().pool().spilled());
        }
        return file;
    }

    /** Reads pages for one thread. */
    public final class Reader {
        private final VectorBatch page = new VectorBatch(types);
        private byte[] buffer = {};

        private Reader() {}

        /** A page's rows, which last until the next call. */
        public Batch read(Run run, int index) {
            byte[] kept = run.slabs[index];
            if (kept != null) {
                PageCodec.decode(kept, (int) run.offsets[index], run.pageSize(index), page);
            } else {
                buffer = Scratch.atLeast(buffer, run.lengths[index] + Bytes.PADDING);
                file().read(run.offsets[index], buffer, run.lengths[index]);
                PageCodec.decode(buffer, 0, run.pageSize(index), page);
            }
            return page;
        }
    }
}
