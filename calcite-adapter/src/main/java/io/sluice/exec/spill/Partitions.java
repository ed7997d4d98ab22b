package io.sluice.exec.spill;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.batch.RowKeys;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rows divided into partitions by the hash of their keys. Equal keys land in the same partition, so one thread can
 * group or join each partition alone, in memory.
 */
public final class Partitions implements AutoCloseable {
    private static final int BITS = 7;
    public static final int COUNT = 1 << BITS;

    private final Execution execution;
    private final List<DataType> types;
    /** The low bits of the hash that enclosing partitions have used. */
    private final int usedBits;

    private final RunStore store;
    private final List<Integer> keys;
    /** Page p of each run belongs to partition p. */
    private final Queue<Run> runs = new ConcurrentLinkedQueue<>();

    public Partitions(Execution execution, List<DataType> types, List<Integer> keys) {
        this(execution, types, keys, 0);
    }

    private Partitions(Execution execution, List<DataType> types, List<Integer> keys, int usedBits) {
        this.execution = execution;
        this.types = types;
        this.usedBits = usedBits;
        store = new RunStore(execution, types, false);
        this.keys = keys;
    }

    /** Whether the low half of the hash has bits left for {@link #newSubpartitions}. */
    public boolean canSplit() {
        return usedBits + 2 * BITS <= Integer.SIZE;
    }

    /** Empty partitions for the rows of one of these that is too large. They deal by the next bits of the hash. */
    public Partitions newSubpartitions() {
        return new Partitions(execution, types, keys, usedBits + BITS);
    }

    public boolean isEmpty() {
        return runs.isEmpty();
    }

    /** The stored size of the largest piece of any partition. */
    public int largestPieceBytes() {
        return runs.stream().flatMapToInt(Run::pageLengths).max().orElse(0);
    }

    /** A writer for one thread. */
    public Writer newWriter() {
        return new Writer();
    }

    public RunStore.Reader newReader() {
        return store.newReader();
    }

    /** The pieces of a partition, in no fixed order. Each lasts until the next is taken; then comes null. */
    public Supplier<@Nullable Batch> read(int partition, RunStore.Reader reader) {
        Iterator<Run> remaining = runs.iterator();
        return () -> {
            while (remaining.hasNext()) {
                Run run = remaining.next();
                if (run.pageSize(partition) > 0) {
                    return reader.read(run, partition);
                }
            }
            return null;
        };
    }

    @Override
    public void close() {
        runs.clear();
        store.close();
    }

    /** Divides batches among the partitions. They should be large, since each adds a piece to every partition. */
    public final class Writer {
        private final RowKeys rowKeys = new RowKeys(keys);
        private int[] order = {};

        private Writer() {}

        public void add(VectorBatch batch) {
            int size = batch.size();
            if (size == 0) {
                return;
            }
            // The low bits of the hash choose the partition, because hash tables use the high ones.
            long[] hashes = rowKeys.hash(batch);
            int[] starts = new int[COUNT + 1];
            for (int row = 0; row < size; row++) {
                starts[((int) hashes[row] >>> usedBits & (COUNT - 1)) + 1]++;
            }
            for (int partition = 0; partition < COUNT; partition++) {
                starts[partition + 1] += starts[partition];
            }
            int[] next = starts.clone();
            order = Scratch.atLeast(order, size);
            for (int row = 0; row < size; row++) {
                order[next[(int) hashes[row] >>> usedBits & (COUNT - 1)]++] = row;
            }
            runs.add(store.add(batch, order, starts));
        }
    }
}
