package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.Execution;
import java.util.stream.IntStream;

/**
 * Applies SQL's rule for NULL in IN, on one thread. A row without a match gives NULL instead of false if some
 * comparison for it involved a NULL.
 */
final class UnknownMarks {
    private final Execution execution;
    private final HashJoin join;
    private final JoinTable table;
    private final Matcher matcher;
    private final int[] buildRowsWithNull;

    UnknownMarks(Execution execution, HashJoin join, JoinTable table, Matcher matcher) {
        this.execution = execution;
        this.join = join;
        this.table = table;
        this.matcher = matcher;
        buildRowsWithNull = IntStream.range(0, table.size)
                .filter(row -> hasNull(table.rows, row, false))
                .toArray();
    }

    void apply(Batch probe, LongVector marks) {
        for (int row = 0; row < probe.size(); row++) {
            if (marks.get(row) == 0 && mightMatchAny(probe, row)) {
                marks.setNull(row);
            }
        }
    }

    /** With a single key and no residual, the first row that is tried decides. */
    private boolean mightMatchAny(Batch probe, int row) {
        boolean tryAll = hasNull(probe, row, true);
        int rows = tryAll ? table.size : buildRowsWithNull.length;
        int count = 0;
        for (int i = 0; i < rows; i++) {
            int buildRow = tryAll ? i : buildRowsWithNull[i];
            if (mightMatch(probe, row, buildRow)) {
                matcher.probeRows[count] = row;
                matcher.buildRows[count++] = buildRow;
            }
            if (count == matcher.probeRows.length || i == rows - 1 || (count > 0 && join.residual() == null)) {
                if (matcher.applyResidual(count) > 0) {
                    return true;
                }
                execution.checkCancelled();
                count = 0;
            }
        }
        return false;
    }

    private boolean mightMatch(Batch probe, int row, int buildRow) {
        for (int i = 0; i < join.keys().size(); i++) {
            JoinKey key = join.keys().get(i);
            Vector left = probe.column(key.probeColumn());
            Vector right = table.rows.column(key.buildColumn());
            boolean unknown = !key.nullsEqual() && (left.isNull(row) || right.isNull(buildRow));
            if (!unknown && !left.matches(row, right, buildRow)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasNull(Batch rows, int row, boolean ofProbe) {
        for (int i = 0; i < join.keys().size(); i++) {
            JoinKey key = join.keys().get(i);
            if (!key.nullsEqual()
                    && rows.column(ofProbe ? key.probeColumn() : key.buildColumn())
                            .isNull(row)) {
                return true;
            }
        }
        return false;
    }
}
