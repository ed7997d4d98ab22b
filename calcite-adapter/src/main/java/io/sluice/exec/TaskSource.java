package io.sluice.exec;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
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
        // Slices of a large morsel keep the vectors of later operators in the cache.
        return new SlicedSource.Slicer(new TaskCursor(), types, Batch.PREFERRED_ROWS);
    }

    @Override
    public int parallelism() {
        return Math.max(1, morsels);
    }

    @Override
    public void close() {
        cleanup.run();
    }

    private final class TaskCursor implements Cursor {
        private final IntFunction<Batch> producer = newProducer.get();
        private int morsel;
        private boolean produced;

        @Override
        public long claim() {
            long number = claimed.getAndIncrement();
            morsel = (int) number;
            produced = false;
            return number < morsels ? number : END;
        }

        @Override
        public @Nullable Batch next() {
            if (produced) {
                return null;
            }
            produced = true;
            Batch batch = producer.apply(morsel);
            return batch.size() == 0 ? null : batch;
        }
    }
}
