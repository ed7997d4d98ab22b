package io.sluice.exec.streaming;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.source.SlicedSource;
import java.util.List;

/** Tests the rows of batches for one thread. A long condition takes a long batch in slices, to bound its vectors. */
public final class Condition {
    private final Evaluator evaluator;
    private final int mostRows;
    private final SelectedBatch slice;
    private int[] passed = {};

    public Condition(Expression condition, List<DataType> types) {
        evaluator = condition.newEvaluator();
        mostRows = SlicedSource.mostRows(SlicedSource.valuesOf(condition));
        slice = new SelectedBatch(types);
    }

    /** Writes the rows where the condition is true, in order, and returns how many there are. */
    public int select(Batch batch, int[] rows) {
        if (batch.size() <= mostRows) {
            return evaluator.select(batch, rows);
        }
        passed = Scratch.atLeast(passed, mostRows);
        int count = 0;
        for (int first = 0; first < batch.size(); first += mostRows) {
            int size = Math.min(mostRows, batch.size() - first);
            int found = evaluator.select(slice.slice(batch, first, size), passed);
            for (int i = 0; i < found; i++) {
                rows[count++] = first + passed[i];
            }
        }
        return count;
    }
}
