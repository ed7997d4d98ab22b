package io.sluice.exec.source;

import io.sluice.column.Batch;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Source;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The source of an operator that turns each batch of its input into at most one batch. */
public final class MappedSource implements Source {
    private final Source input;
    private final Supplier<UnaryOperator<Batch>> newMapper;

    /** Each thread gets a mapper of its own. Batches that a mapper returns empty are dropped. */
    public MappedSource(Source input, Supplier<UnaryOperator<Batch>> newMapper) {
        this.input = input;
        this.newMapper = newMapper;
    }

    @Override
    public MorselCursor newCursor() {
        MorselCursor cursor = input.newCursor();
        UnaryOperator<Batch> mapper = newMapper.get();
        return new MorselCursor() {
            @Override
            public long claim() {
                return cursor.claim();
            }

            @Override
            public @Nullable Batch next() {
                for (Batch batch = cursor.next(); batch != null; batch = cursor.next()) {
                    Batch mapped = mapper.apply(batch);
                    if (mapped.size() > 0) {
                        return mapped;
                    }
                }
                return null;
            }

            @Override
            public long bufferBytes() {
                return cursor.bufferBytes();
            }
        };
    }

    @Override
    public int parallelism() {
        return input.parallelism();
    }

    @Override
    public void close() {
        input.close();
    }
}
