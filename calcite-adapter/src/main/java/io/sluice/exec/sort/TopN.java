package io.sluice.exec.sort;

import io.sluice.column.SortKey;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.streaming.Limit;
import java.util.List;

/**
 * The first rows in the order of some keys, as for {@code ORDER BY email LIMIT 100}. Each thread keeps its best rows so
 * far. Their worst is a cut-off against which only the first key of a new row is read; the other columns of a row that
 * loses are never converted. Rows that do not fit in memory go to a sort.
 */
public record TopN(Operator input, List<SortKey> keys, long count) implements SingleInputOperator {
    /** For more rows than this, a full sort is about as quick, and it can spill. */
    private static final int MOST_ROWS = 1 << 15;

    @Override
    public String describe() {
        return "TopN " + count + " " + keys;
    }

    @Override
    public Source open(Execution execution) {
        if (count == 0 || keys.isEmpty()) {
            return new Limit(input, 0, count).open(execution);
        }
        if (count > MOST_ROWS) {
            return new Limit(new Sort(input, keys), 0, count).open(execution);
        }
        TopRows rows = new TopRows(execution, this);
        execution.drain(input, rows::newSink);
        return rows.result();
    }
}
