package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.column.Scratch;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.batch.RowKeys;
import io.sluice.exec.streaming.Condition;
import org.jspecify.annotations.Nullable;

/** Finds the pairs that meet a join's condition for one probe batch, a bounded number at a time. For one thread. */
final class Matcher {
    /** About the most that the build rows of one batch of pairs may take, since whoever keeps them copies each. */
    private static final long BATCH_BYTES = 1 << 21;

    private final Execution execution;
    private final JoinTable table;
    private final RowKeys keys;
    private final @Nullable Condition residual;
    private final PairBatch candidates;
    private final int mostPairs;

    int[] probeRows = {};
    int[] buildRows = {};
    private int[] passed = {};

    private Batch probe = new VectorBatch(0);
    /** For each probe row, the next build row to pair it with. */
    private int[] pending = {};
    /** Probe rows before this one have no pairs left. */
    private int row;

    private int size;

    Matcher(Execution execution, HashJoin join, JoinTable table) {
        this.execution = execution;
        this.table = table;
        keys = new RowKeys(join.probeKeys());
        Expression condition = join.residual();
        residual = condition == null ? null : new Condition(condition, join.pairTypes());
        candidates = new PairBatch(join, table.rows);
        long rowBytes = 1 + table.rows.usedBytes() / Math.max(1, table.size);
        mostPairs = (int) Math.min(Batch.PREFERRED_ROWS, 1 + BATCH_BYTES / rowBytes);
    }

    void start(Batch probe) {
        this.probe = probe;
        pending = table.firstMatches(keys, probe);
        row = 0;
        size = probe.size();
        int capacity = Math.max(probe.size(), table.unique ? 0 : Batch.PREFERRED_ROWS);
        probeRows = Scratch.atLeast(probeRows, capacity);
        buildRows = Scratch.atLeast(buildRows, capacity);
    }

    /** The number of probe rows whose pairs have all been found. */
    int finishedRows() {
        return row;
    }

    boolean isFinished() {
        return row == size;
    }

    /** Looks for no more pairs with a probe row. */
    void skip(int probeRow) {
        pending[probeRow] = JoinTable.NONE;
    }

    /** Fills {@link #probeRows} and {@link #buildRows} with the next pairs, and returns how many: possibly none. */
    int next(boolean firstOnly) {
        execution.checkCancelled();
        return applyResidual(
                (table.unique && mostPairs == Batch.PREFERRED_ROWS) || (firstOnly && residual == null)
                        ? pairFirst()
                        : pairAll());
    }

    /** Keeps those of the first {@code count} pairs that meet the residual. */
    int applyResidual(int count) {
        if (residual == null || count == 0) {
            return count;
        }
        passed = Scratch.atLeast(passed, count);
        int left = residual.select(candidates.select(probe, probeRows, buildRows, count), passed);
        for (int i = 0; i < left; i++) {
            probeRows[i] = probeRows[passed[i]];
            buildRows[i] = buildRows[passed[i]];
        }
        return left;
    }

    private int pairFirst() {
        int count = 0;
        for (int probeRow = 0; probeRow < size; probeRow++) {
            probeRows[count] = probeRow;
            buildRows[count] = pending[probeRow];
            count += ~pending[probeRow] >>> 31;
        }
        row = size;
        return count;
    }

    private int pairAll() {
        int count = 0;
        for (; row < size; row++) {
            for (int buildRow = pending[row]; buildRow != JoinTable.NONE; buildRow = table.next[buildRow]) {
                if (count == Math.min(probeRows.length, mostPairs)) {
                    pending[row] = buildRow;
                    return count;
                }
                probeRows[count] = row;
                buildRows[count++] = buildRow;
            }
        }
        return count;
    }
}
