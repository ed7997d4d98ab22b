package io.sluice.exec;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A source with a known number of morsels, each of which any thread can produce on its own as one batch. */
public final class TaskSource implements Source {
    private final int morsels;
    private final List<DataType> types;
    private final Supplier<IntFunction<Batch>> newProducer;
    private final Runnable cleanup;
    private final AtomicLong claimed = new AtomicLong();

    /** Takes the maker of each thread's producer, whose batches may be of any size and last until its next. */
    public TaskSource(int morsels, List<DataType> types, Supplier<IntFunction<Batch>> newProducer, Runnable cleanup) {
        this.morsels = morsels;
        this.types = types;
        this.newProducer = newProducer;
        this.cleanup = cleanup;
    }

    /** The rows of batches that are at hand. */
    public static TaskSource of(List<DataType> types, List<? extends Batch> batches) {
        return new TaskSource(batches.size(), types, () -> batches::get, () -> {});
    }

    @Override
    public Cursor newCursor() {
        return new TaskCursor();
    }

    @Override
    public int parallelism() {
        return Math.max(1, morsels);
    }

    @Override
    public void close() {
        cleanup.run();
    }

    /** Hands a large morsel out in pieces, which keeps the vectors of later operators in the cache. */
    private final class TaskCursor implements Cursor {
        private final IntFunction<Batch> producer = newProducer.get();
        private final SelectedBatch piece = new SelectedBatch(types);
        private int[] rows = {};
        private int morsel;
        private @Nullable Batch whole;
        private int handedOut;

        @Override
        public long claim() {
            long number = claimed.getAndIncrement();
            morsel = (int) number;
            whole = null;
            handedOut = 0;
            return number < morsels ? number : END;
        }

        @Override
        public @Nullable Batch next() {
            if (whole == null) {
                whole = producer.apply(morsel);
            }
            int count = Math.min(whole.size() - handedOut, Batch.PREFERRED_ROWS);
            if (count == 0) {
                return null;
            }
            handedOut += count;
            if (count == whole.size()) {
                return whole;
            }
            rows = Scratch.atLeast(rows, count);
            for (int i = 0; i < count; i++) {
                rows[i] = handedOut - count + i;
            }
            return piece.select(whole, rows, count);
        }
    }
}
