package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.Vector;
import io.sluice.exec.Evaluator;
import java.util.List;

/**
 * The rows that take part in an aggregate.
 *
 * @param filterColumn a boolean column that must be true, or {@link AggregateCall#NO_FILTER}
 * @param notNull columns that must not be NULL
 */
record RowChoice(int filterColumn, List<Integer> notNull) {
    /** Applies a choice to batches, for one thread. */
    static final class Chooser {
        private final RowChoice choice;
        private final SelectedBatch chosen;
        private int[] rows = {};
        private int[] chosenGroups = {};
        private int[] groups = {};

        Chooser(RowChoice choice, List<DataType> types) {
            this.choice = choice;
            chosen = new SelectedBatch(types);
        }

        /** The chosen rows of a batch. */
        Batch choose(Batch batch) {
            int count = batch.size();
            boolean all = true;
            if (choice.filterColumn != AggregateCall.NO_FILTER) {
                rows = Scratch.atLeast(rows, count);
                Evaluator filter = input -> input.column(choice.filterColumn);
                count = filter.select(batch, rows);
                all = false;
            }
            for (int i = 0; i < choice.notNull.size(); i++) {
                // A column is asked for just the rows that the filter lets through, since others may fail to compute.
                Batch remaining = all ? batch : chosen.select(batch, rows, count);
                Vector column = remaining.column(choice.notNull.get(i));
                if (column.mayHaveNulls()) {
                    rows = all ? Scratch.ascending(rows, count) : rows;
                    count = dropNulls(column, count);
                    all = false;
                }
            }
            return count == batch.size() ? batch : chosen.select(batch, rows, count);
        }

        /** Chooses among rows that belong to groups. {@link #groups} then gives the group of each chosen row. */
        Batch choose(Batch batch, int[] allGroups) {
            Batch result = choose(batch);
            groups = allGroups;
            if (result.size() < batch.size()) {
                chosenGroups = Scratch.atLeast(chosenGroups, result.size());
                for (int i = 0; i < result.size(); i++) {
                    chosenGroups[i] = allGroups[rows[i]];
                }
                groups = chosenGroups;
            }
            return result;
        }

        int[] groups() {
            return groups;
        }

        private int dropNulls(Vector column, int count) {
            int left = 0;
            for (int i = 0; i < count; i++) {
                rows[left] = rows[i];
                left += (int) (~column.nullWord(i >>> 6) >>> i & 1);
            }
            return left;
        }
    }
}
