package io.sluice.exec.streaming;

import static java.util.Objects.requireNonNull;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Operator;
import io.sluice.exec.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of each input in turn. The inputs have the same types. */
public record UnionAll(List<Operator> inputs) implements Operator {
    @Override
    public List<DataType> types() {
        return inputs.getFirst().types();
    }

    @Override
    public String describe() {
        return "UnionAll";
    }

    @Override
    public Source open(Execution execution) {
        return new Concatenation(inputs.stream().map(execution::open).toList());
    }

    private static final class Concatenation implements Source {
        private final List<Source> sources;
        private int current;
        private long claimed;

        Concatenation(List<Source> sources) {
            this.sources = sources;
        }

        @Override
        public MorselCursor newCursor() {
            return new MorselCursor() {
                private @Nullable MorselCursor cursor;
                private int source = -1;

                @Override
                public long claim() {
                    synchronized (Concatenation.this) {
                        for (; current < sources.size(); current++) {
                            if (cursor == null || source != current) {
                                source = current;
                                cursor = sources.get(source).newCursor();
                            }
                            if (cursor.claim() != END) {
                                return claimed++;
                            }
                        }
                        return END;
                    }
                }

                @Override
                public @Nullable Batch next() {
                    return requireNonNull(cursor).next();
                }

                @Override
                public long bufferBytes() {
                    return requireNonNull(cursor).bufferBytes();
                }
            };
        }

        @Override
        public int parallelism() {
            return sources.stream().mapToInt(Source::parallelism).max().orElse(1);
        }

        @Override
        public void close() {
            sources.forEach(Source::close);
        }
    }
}
