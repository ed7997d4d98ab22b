package io.sluice.exec;

import io.sluice.column.Batch;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** What each operator of a run did, for EXPLAIN ANALYZE. */
public final class QueryProfile {
    private final Map<Operator, Measure> measures = Collections.synchronizedMap(new IdentityHashMap<>());

    private static final class Measure {
        final LongAdder rows = new LongAdder();
        final LongAdder bytes = new LongAdder();
        final LongAdder nanos = new LongAdder();
    }

    /**
     * An operator's rows, the bytes of their columns, and its time, its inputs' included. That is the time that opening
     * it took, plus the time that all threads then spent in it.
     */
    public String describe(Operator operator) {
        Measure measure = measures.get(operator);
        return measure == null
                ? "never ran"
                : String.format(
                        Locale.ROOT,
                        "rows=%d bytes=%d time=%.1f ms",
                        measure.rows.sum(),
                        measure.bytes.sum(),
                        (double) measure.nanos.sum() / 1e6);
    }

    Source open(Operator operator, Execution execution) {
        Measure measure = measures.computeIfAbsent(operator, _ -> new Measure());
        long start = System.nanoTime();
        Source source = operator.open(execution);
        measure.nanos.add(System.nanoTime() - start);
        return new Source() {
            @Override
            public MorselCursor newCursor() {
                return new Measured(source.newCursor(), measure);
            }

            @Override
            public int parallelism() {
                return source.parallelism();
            }

            @Override
            public void close() {
                source.close();
            }
        };
    }

    /** A cursor, and its current batch. Only the values that are asked for are counted, so none is produced in vain. */
    private static final class Measured implements MorselCursor, Batch {
        private final MorselCursor cursor;
        private final Measure measure;
        private final BitSet counted = new BitSet();
        private Batch batch = new VectorBatch(0);

        Measured(MorselCursor cursor, Measure measure) {
            this.cursor = cursor;
            this.measure = measure;
        }

        @Override
        public long claim() {
            return cursor.claim();
        }

        @Override
        public @Nullable Batch next() {
            long start = System.nanoTime();
            Batch next = cursor.next();
            measure.nanos.add(System.nanoTime() - start);
            if (next == null) {
                return null;
            }
            measure.rows.add(next.size());
            counted.clear();
            batch = next;
            return this;
        }

        @Override
        public long bufferBytes() {
            return cursor.bufferBytes();
        }

        @Override
        public int size() {
            return batch.size();
        }

        @Override
        public int width() {
            return batch.width();
        }

        @Override
        public Vector column(int column) {
            long start = System.nanoTime();
            Vector values = batch.column(column);
            if (!counted.get(column)) {
                counted.set(column);
                count(values, start);
            }
            return values;
        }

        @Override
        public void gather(int column, int[] rows, int count, Vector target) {
            long start = System.nanoTime();
            batch.gather(column, rows, count, target);
            count(target, start);
        }

        private void count(Vector values, long start) {
            measure.nanos.add(System.nanoTime() - start);
            measure.bytes.add(values.usedBytes());
        }
    }
}
