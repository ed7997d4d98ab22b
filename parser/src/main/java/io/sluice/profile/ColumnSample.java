package io.sluice.profile;

import io.sluice.column.DataType;
import io.sluice.column.Hashing;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.scan.Chunk;
import io.sluice.scan.Fields;
import io.sluice.value.format.ColumnFormat;
import java.util.Arrays;

/**
 * Gathers one column's {@link ColumnStatistics}. A sample consists of consecutive rows, so a run of equal values counts
 * only once. Otherwise a sorted key with several rows for each value would seem to have few distinct values.
 */
final class ColumnSample {
    private final ColumnProfile column;
    /** The hash of each run. */
    private long[] runs = {};

    private int runCount;
    private int rows;
    private int nulls;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    ColumnSample(ColumnProfile column) {
        this.column = column;
    }

    void add(Chunk chunk) {
        Fields fields = chunk.fields(column.field());
        Vector vector = Vector.create(column.type());
        int misfit = column.format().read(fields, vector);
        int count = misfit == ColumnFormat.ALL_FIT ? fields.count() : misfit;
        long[] hashes = new long[count];
        Hashing.hash(new Vector[] {vector}, count, hashes);
        runs = Arrays.copyOf(runs, runCount + count);
        double unit = Math.pow(10, column.type().scale());
        for (int row = 0; row < count; row++) {
            if (vector.isNull(row)) {
                nulls++;
            } else if (runCount == 0 || runs[runCount - 1] != hashes[row]) {
                runs[runCount++] = hashes[row];
                if (vector instanceof LongVector longs) {
                    widenRange(
                            column.type().kind() == DataType.Kind.DOUBLE
                                    ? longs.getDouble(row)
                                    : (longs.get(row) + longs.carry(row) * 0x1p64) / unit);
                }
            }
        }
        rows += count;
    }

    ColumnStatistics estimate(long fileRows) {
        Arrays.sort(runs, 0, runCount);
        int seen = 0;
        int seenOnce = 0;
        for (int run = 0; run < runCount; run++) {
            boolean first = run == 0 || runs[run] != runs[run - 1];
            seen += first ? 1 : 0;
            seenOnce += first && (run + 1 == runCount || runs[run] != runs[run + 1]) ? 1 : 0;
        }
        // This is the first-order jackknife estimator: the more values were seen just once, the more were missed.
        double unseenShare = 1 - Math.min(1, (double) rows / Math.max(1, fileRows));
        double distinct = runCount == 0 ? 0 : seen / (1 - unseenShare * seenOnce / runCount);
        double nullShare = rows == 0 ? 0 : (double) nulls / rows;
        return min <= max
                ? new ColumnStatistics(distinct, nullShare, min, max)
                : new ColumnStatistics(distinct, nullShare, Double.NaN, Double.NaN);
    }

    private void widenRange(double value) {
        if (Double.isFinite(value)) {
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
    }
}
