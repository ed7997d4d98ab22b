package io.sluice.exec.source;

import io.sluice.column.Batch;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Source;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A source of one morsel, for an operator that must produce its batches one after another. */
public final class SerialSource implements Source {
    private final Supplier<@Nullable Batch> batches;
    private final Runnable cleanup;
    private final AtomicBoolean claimed = new AtomicBoolean();

    /** {@code batches} returns the next batch each time, and null at the end. */
    public SerialSource(Supplier<@Nullable Batch> batches, Runnable cleanup) {
        this.batches = batches;
        this.cleanup = cleanup;
    }

    @Override
    public MorselCursor newCursor() {
        return new MorselCursor() {
            @Override
            public long claim() {
                return claimed.getAndSet(true) ? END : 0;
            }

            @Override
            public @Nullable Batch next() {
                return batches.get();
            }
        };
    }

    @Override
    public int parallelism() {
        return 1;
    }

    @Override
    public void close() {
        cleanup.run();
    }
}
