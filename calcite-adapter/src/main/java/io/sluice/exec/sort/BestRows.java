package io.sluice.exec.sort;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.SortKey;
import io.sluice.column.Sorter;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.column.Views;
import io.sluice.exec.memory.MemoryBudget;
import java.util.List;

/** The candidates for a {@link TopN} that one thread has seen. Rows have their position in a last column. */
final class BestRows {
    /** The top-N's keys, then the position. */
    private final List<SortKey> keys;

    private final MemoryBudget memory;
    private final int count;
    private final List<DataType> types;
    private final Sorter sorter = new Sorter();
    private final SelectedBatch contenders;
    private final SelectedBatch winners;
    private int[] rows = {};

    /** Once {@link #full}, its first {@code count} rows are sorted, and the last of those is the cut-off. */
    private VectorBatch kept;

    private VectorBatch spare;
    private boolean full;

    BestRows(MemoryBudget memory, List<DataType> types, List<SortKey> keys, int count) {
        this.memory = memory;
        this.types = types;
        this.keys = keys;
        this.count = count;
        contenders = new SelectedBatch(types);
        winners = new SelectedBatch(types);
        kept = new VectorBatch(types);
        spare = new VectorBatch(types);
    }

    /** Keeps the rows that beat the cut-off. They must come later in the input than all rows so far. */
    void offer(Batch input) {
        Batch batch = input;
        if (full) {
            int found = selectContenders(batch);
            if (found == 0) {
                return;
            }
            batch = contenders.select(batch, rows, found);
        }
        if (batch.size() > count) {
            // This happens when the input is in the opposite order: every row beats the cut-off, but few can stay.
            batch = winners.select(batch, sorter.sort(batch, keys), count);
        }
        add(batch);
    }

    /** Keeps rows from any part of the input. */
    void add(Batch batch) {
        memory.admitLongRows(batch);
        kept.append(batch);
        if (kept.size() >= (full ? 2 * count : count)) {
            trim();
        }
    }

    /** The memory that the candidates take while they are trimmed. */
    long usedBytes() {
        return 2 * Math.max(kept.usedBytes(), spare.usedBytes());
    }

    /** Hands over the candidates, in any order, and starts again with none. */
    VectorBatch take() {
        VectorBatch taken = kept;
        kept = new VectorBatch(types);
        spare = new VectorBatch(types);
        full = false;
        return taken;
    }

    /** Sorts the candidates, and drops all but the best {@code count}. */
    void trim() {
        spare.reset(0);
        spare.append(kept, sorter.sort(kept, keys), 0, Math.min(count, kept.size()));
        VectorBatch trimmed = spare;
        spare = kept;
        kept = trimmed;
        full = kept.size() == count;
    }

    private int selectContenders(Batch batch) {
        SortKey key = keys.getFirst();
        Vector values = batch.column(key.column());
        Vector cutOff = kept.column(key.column());
        int size = batch.size();
        rows = Scratch.atLeast(rows, size);
        int found = values.mayHaveNulls() || cutOff.isNull(count - 1) ? all(size) : selectByWord(key, values, cutOff);
        // With one key, a tie goes to the earlier row, which is the one already kept.
        int losing = keys.size() == 2 ? 0 : 1;
        int left = 0;
        for (int i = 0; i < found; i++) {
            if (key.compare(values, rows[i], cutOff, count - 1) < losing) {
                rows[left++] = rows[i];
            }
        }
        return left;
    }

    private int all(int size) {
        rows = Scratch.ascending(rows, size);
        return size;
    }

    /** Drops the rows that one integer comparison shows to be past the cut-off. */
    private int selectByWord(SortKey key, Vector values, Vector cutOff) {
        long flip = key.descending() ? -1 : 0;
        int size = values.size();
        int found = 0;
        if (values instanceof StringVector strings) {
            long limit = Views.orderedPrefix(((StringVector) cutOff).head(count - 1)) ^ flip;
            for (int row = 0; row < size; row++) {
                if ((Views.orderedPrefix(strings.head(row)) ^ flip) <= limit) {
                    rows[found++] = row;
                }
            }
            return found;
        }
        LongVector longs = (LongVector) values;
        if (longs.isWide() || ((LongVector) cutOff).isWide()) {
            return all(size);
        }
        long limit = ((LongVector) cutOff).orderedValue(count - 1) ^ flip;
        for (int row = 0; row < size; row++) {
            if ((longs.orderedValue(row) ^ flip) <= limit) {
                rows[found++] = row;
            }
        }
        return found;
    }
}
