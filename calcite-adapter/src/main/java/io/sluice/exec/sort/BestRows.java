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
import io.sluice.exec.Columns;
import io.sluice.exec.Execution;
import io.sluice.exec.MemoryBudget;
import io.sluice.exec.PositionedBatch;
import io.sluice.exec.Sink;
import io.sluice.exec.WidenedBatch;
import java.util.List;

/** One thread's candidates for a {@link TopN}. */
final class BestRows implements Sink {
    private final List<DataType> inputTypes;
    /** The top-N's keys, then the position. */
    private final List<SortKey> keys;

    private final int count;
    private final MemoryBudget.Reservation reservation;
    private final Sorter sorter = new Sorter();
    private final PositionedBatch positioned = new PositionedBatch();
    private final SelectedBatch contenders;
    private final SelectedBatch winners;
    private int[] rows = {};

    /** Once {@link #full}, its first {@code count} rows are sorted, and the last of those is the cut-off. */
    private VectorBatch kept;

    private VectorBatch spare;
    private boolean full;

    BestRows(Execution execution, List<DataType> inputTypes, List<SortKey> keys, int count) {
        this.inputTypes = inputTypes;
        this.keys = Columns.concat(keys, List.of(SortKey.ascending(inputTypes.size())));
        this.count = count;
        reservation = execution.memory().newReservation();
        List<DataType> types = PositionedBatch.types(inputTypes);
        contenders = new SelectedBatch(types);
        winners = new SelectedBatch(types);
        kept = new VectorBatch(types);
        spare = new VectorBatch(types);
    }

    @Override
    public void accept(Batch input, long position) {
        Batch batch = positioned.over(input, position);
        if (full) {
            int found = selectContenders(batch);
            if (found == 0) {
                return;
            }
            batch = contenders.select(batch, rows, found);
        }
        if (batch.size() > count) {
            // As when the input comes in the opposite order: every row beats the cut-off, but few can stay.
            batch = winners.select(batch, sorter.sort(batch, keys), count);
        }
        kept.append(batch);
        reservation.resize(2 * kept.usedBytes(), "ORDER BY with a limit of " + count + " rows");
        if (kept.size() >= (full ? 2 * count : count)) {
            trim();
        }
    }

    void absorb(BestRows other) {
        kept.append(other.kept);
        other.reservation.release();
    }

    Batch result() {
        trim();
        return new WidenedBatch(kept, inputTypes.size(), List.of());
    }

    private void trim() {
        spare.reset(0);
        spare.append(kept, sorter.sort(kept, keys), 0, Math.min(count, kept.size()));
        VectorBatch trimmed = spare;
        spare = kept;
        kept = trimmed;
        full = kept.size() == count;
    }

    private int selectContenders(Batch batch) {
        SortKey key = keys.get(0);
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
