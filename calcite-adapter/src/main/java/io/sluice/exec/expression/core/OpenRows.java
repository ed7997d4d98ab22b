package io.sluice.exec.expression.core;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import java.util.ArrayList;
import java.util.List;

/** The rows of a batch that an AND, OR, CASE or COALESCE has not yet decided, in order. */
public final class OpenRows {
    private final SelectedBatch selected;
    private Batch batch = new VectorBatch(0);
    private int[] rows = {};
    private int count;

    /** For evaluating parts of the given expression. */
    public OpenRows(Expression expression) {
        List<DataType> types = new ArrayList<>();
        for (ColumnReference reference : Call.references(expression)) {
            // Columns that the expression does not read are never produced, so their type does not matter.
            while (types.size() <= reference.column()) {
                types.add(DataType.BOOLEAN);
            }
            types.set(reference.column(), reference.type());
        }
        selected = new SelectedBatch(types);
    }

    /** Puts values computed for some rows in their places. It copies, as the next part may overwrite their bytes. */
    public static void scatter(Vector computed, int[] rows, Vector target) {
        for (int i = 0; i < computed.size(); i++) {
            target.copyRow(rows[i], computed, i);
        }
    }

    /** Opens all rows of a batch. */
    public void begin(Batch batch) {
        this.batch = batch;
        count = batch.size();
        rows = Scratch.ascending(rows, count);
    }

    public int count() {
        return count;
    }

    /** The batch's row for each position among the open ones. */
    public int[] rows() {
        return rows;
    }

    /** The open rows as a batch. It lasts until the next call of any method that gives one. */
    public Batch asBatch() {
        return asBatch(rows, count);
    }

    /** Other rows of the batch, ascending. */
    public Batch asBatch(int[] chosen, int chosenCount) {
        return chosenCount == batch.size() ? batch : selected.select(batch, chosen, chosenCount);
    }

    /** Leaves only the given positions open. */
    public void keep(int[] positions, int kept) {
        for (int i = 0; i < kept; i++) {
            rows[i] = rows[positions[i]];
        }
        count = kept;
    }

    /** Closes the given positions, and replaces each with its row of the batch. */
    public void close(int[] positions, int closed) {
        for (int i = 0; i < closed; i++) {
            int position = positions[i];
            positions[i] = rows[position];
            rows[position] = -1;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            rows[kept] = row;
            kept += ~row >>> 31;
        }
        count = kept;
    }
}
