package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import java.util.List;

/** Counts rows. */
final class CountAccumulator extends Accumulator {
    CountAccumulator() {
        super(List.of(DataType.BIGINT));
    }

    @Override
    void add(Vector[] arguments, int[] groups, int count) {
        long[] counts = longs(0);
        if (state[0].size() == 1) {
            counts[0] += count;
            return;
        }
        for (int row = 0; row < count; row++) {
            counts[groups[row]]++;
        }
    }

    @Override
    void merge(Vector[] others, int[] groups, int count) {
        long[] counts = longs(0);
        long[] more = ((LongVector) others[0]).values();
        for (int row = 0; row < count; row++) {
            counts[groups[row]] += more[row];
        }
    }
}
