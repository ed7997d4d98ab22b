package io.sluice.exec.sort;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.batch.WidenedBatch;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.source.MappedSource;
import io.sluice.exec.source.TaskSource;
import io.sluice.exec.streaming.Limit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link TopN}. Each thread collects its best rows, and merges them with the others' when it finishes. A
 * thread whose rows outgrow the memory hands them, and all its later ones, to a sort, which can spill.
 */
final class TopRows {
    /** Candidates that take no more than this are kept however short memory is. */
    private static final int SMALLEST_BYTES = 1 << 18;

    private final Execution execution;
    private final TopN topN;
    /** The input's types, then that of the position. */
    private final List<DataType> types;
    /** The top-N's keys, then the position. */
    private final List<SortKey> keys;

    private final Collector merged;
    private @Nullable SortedRuns sort;

    TopRows(Execution execution, TopN topN) {
        this.execution = execution;
        this.topN = topN;
        types = PositionedBatch.types(topN.types());
        keys = ColumnLists.concat(topN.keys(), List.of(SortKey.ascending(types.size() - 1)));
        merged = new Collector();
    }

    /** A sink for one thread's rows. */
    Sink newSink() {
        return new Collector();
    }

    /** The first rows in order, once all sinks have finished. */
    Source result() {
        int width = types.size() - 1;
        if (sort == null) {
            merged.best.trim();
            Batch rows = new WidenedBatch(merged.best.take(), width, List.of());
            return new TaskSource(1, topN.types(), () -> _ -> rows, merged.reservation::release);
        }
        merged.spill().finish();
        Source sorted = new MappedSource(sort.rows(), () -> batch -> new WidenedBatch(batch, width, List.of()));
        return new Limit(topN.input(), 0, topN.count()).over(execution, sorted);
    }

    private synchronized Sink newSortSink() {
        if (sort == null) {
            sort = new SortedRuns(execution, types, keys);
        }
        return sort.newSink();
    }

    private final class Collector implements Sink {
        private final BestRows best = new BestRows(execution.memory(), types, keys, (int) topN.count());
        private final PositionedBatch positioned = new PositionedBatch();
        private final MemoryBudget.Reservation reservation = execution.memory().newReservation();
        private long reserved = SMALLEST_BYTES;
        /** Where rows go once the candidates have not fitted. The rows carry their positions, so it is given none. */
        private @Nullable Sink overflow;

        @Override
        public void accept(Batch batch, long position) {
            Batch rows = positioned.over(batch, position);
            if (overflow != null) {
                overflow.accept(rows, 0);
            } else {
                best.offer(rows);
                reserveOrSpill();
            }
        }

        @Override
        public void finish() {
            if (overflow != null) {
                overflow.finish();
                return;
            }
            synchronized (merged) {
                VectorBatch rows = best.take();
                reservation.release();
                merged.absorb(rows);
            }
        }

        @Override
        public long bufferBytes() {
            return overflow != null ? overflow.bufferBytes() : best.usedBytes();
        }

        private void absorb(VectorBatch rows) {
            if (overflow != null) {
                addInSlices(rows, overflow);
            } else {
                best.add(rows);
                reserveOrSpill();
            }
        }

        private void reserveOrSpill() {
            long bytes = best.usedBytes();
            if (bytes > reserved) {
                reserved = bytes;
                if (!reservation.tryKeep(bytes)) {
                    spill();
                }
            }
        }

        /** Moves the candidates to the sort, and returns the sink that took them. */
        private Sink spill() {
            if (overflow == null) {
                overflow = newSortSink();
                addInSlices(best.take(), overflow);
                reservation.release();
            }
            return overflow;
        }

        /** The sort copies what it is given, so it is given no more than a buffer's worth at a time. */
        private void addInSlices(VectorBatch rows, Sink target) {
            long fitting = rows.size() * execution.workingBytes() / 4 / Math.max(1, rows.usedBytes());
            int step = Math.clamp(fitting, 1, Batch.PREFERRED_ROWS);
            VectorBatch slice = new VectorBatch(types);
            for (int from = 0; from < rows.size(); from += step) {
                slice.slice(rows, from, Math.min(rows.size(), from + step));
                target.accept(slice, 0);
            }
        }
    }
}
