package io.sluice.exec.batch;

import io.sluice.column.Batch;
import io.sluice.column.Hashing;
import io.sluice.column.KeyTable;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import java.util.List;

/** Some columns of a batch with their hashes, and the numbers that a {@link KeyTable} gives them. For one thread. */
public final class RowKeys {
    private final List<Integer> columns;
    private final Vector[] vectors;
    private long[] hashes = {};
    private int[] numbers = {};

    public RowKeys(List<Integer> columns) {
        this.columns = columns;
        vectors = new Vector[columns.size()];
    }

    /** Each row's hash. Like all results here, the array lasts until the next call. */
    public long[] hash(Batch batch) {
        load(batch);
        hashes = Scratch.atLeast(hashes, batch.size());
        Hashing.hash(vectors, batch.size(), hashes);
        return hashes;
    }

    public int[] find(KeyTable table, Batch batch) {
        table.find(vectors, hash(batch), batch.size(), numbers);
        return numbers;
    }

    public int[] findOrAdd(KeyTable table, Batch batch) {
        table.findOrAdd(vectors, hash(batch), batch.size(), numbers);
        return numbers;
    }

    /** Enters the keys of a batch that holds the table's own rows from {@code first} on, and returns their numbers. */
    public int[] claim(KeyTable table, Batch batch, int first) {
        table.claim(first, hash(batch), batch.size(), numbers);
        return numbers;
    }

    /** A way to number rows that needs no hashes. */
    public interface Numbering {
        void write(Vector[] columns, int count, int[] numbers);
    }

    public int[] number(Batch batch, Numbering numbering) {
        load(batch);
        numbering.write(vectors, batch.size(), numbers);
        return numbers;
    }

    private void load(Batch batch) {
        for (int key = 0; key < vectors.length; key++) {
            vectors[key] = batch.column(columns.get(key));
        }
        numbers = Scratch.atLeast(numbers, batch.size());
    }
}
