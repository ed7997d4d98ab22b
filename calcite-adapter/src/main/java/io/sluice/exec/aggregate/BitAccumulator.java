package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import java.util.List;

/** Combines the bits of integers. */
final class BitAccumulator extends Accumulator {
    private final Fold.Kind kind;

    BitAccumulator(DataType type, Fold.Kind kind) {
        super(List.of(type));
        this.kind = kind;
    }

    @Override
    boolean startsAsNull() {
        return true;
    }

    @Override
    void add(Vector[] arguments, int[] groups, int count) {
        LongVector input = (LongVector) arguments[0];
        long[] bits = longs(0);
        for (int row = 0; row < count; row++) {
            if (!input.isNull(row)) {
                int group = groups[row];
                bits[group] = state[0].isNull(group) ? input.get(row) : combine(bits[group], input.get(row));
                state[0].clearNull(group);
            }
        }
    }

    @Override
    void merge(Vector[] others, int[] groups, int count) {
        add(others, groups, count);
    }

    private long combine(long left, long right) {
        return kind == Fold.Kind.BIT_AND ? left & right : kind == Fold.Kind.BIT_OR ? left | right : left ^ right;
    }
}
