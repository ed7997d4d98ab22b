package io.sluice.exec.source;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Source;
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
    private final Footprint footprint;
    private final AtomicLong claimed = new AtomicLong();

    /** The memory that each thread's producer holds, and the most threads that there is room for. */
    public record Footprint(long bytesPerThread, int mostThreads) {
        static final Footprint NONE = new Footprint(0, Integer.MAX_VALUE);
    }

    /** A source whose producers hold no memory of their own. */
    public TaskSource(int morsels, List<DataType> types, Supplier<IntFunction<Batch>> newProducer, Runnable cleanup) {
        this(morsels, types, Footprint.NONE, newProducer, cleanup);
    }

    /** Each thread gets a producer of its own. A producer's batch may be of any size, and lasts until its next. */
    public TaskSource(
            int morsels,
            List<DataType> types,
            Footprint footprint,
            Supplier<IntFunction<Batch>> newProducer,
            Runnable cleanup) {
        this.footprint = footprint;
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
    public MorselCursor newCursor() {
        // Slices of a large morsel keep the vectors of later operators in the cache.
        return new SlicedSource.Slicer(new TaskCursor(), types, Batch.PREFERRED_ROWS, types.size());
    }

    @Override
    public int parallelism() {
        return Math.clamp(morsels, 1, footprint.mostThreads);
    }

    @Override
    public void close() {
        cleanup.run();
    }

    private final class TaskCursor implements MorselCursor {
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

        @Override
        public long bufferBytes() {
            return footprint.bytesPerThread;
        }
    }
}
