package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import java.util.List;

/**
 * Keeps each group's row with the least or greatest key. The state has the same columns as the arguments; if one
 * follows the key, it breaks ties in favour of the lower value.
 */
final class ExtremeAccumulator extends Accumulator {
    /** Replaced strings stay in their vector's blocks until it has grown by this much and is copied. */
    private static final long SLACK_BYTES = 1 << 20;

    private final int key;
    private final int sign;
    private long compactAt = SLACK_BYTES;

    ExtremeAccumulator(List<DataType> types, int key, boolean greatest) {
        super(types);
        this.key = key;
        sign = greatest ? -1 : 1;
    }

    @Override
    boolean startsAsNull() {
        return true;
    }

    @Override
    void add(Vector[] arguments, int[] groups, int count) {
        Vector keys = arguments[key];
        Vector best = state[key];
        if (state.length == 1 && keys instanceof LongVector longs && longs.isPlain() && ((LongVector) best).isPlain()) {
            addPlain(longs, groups, count);
            return;
        }
        for (int row = 0; row < count; row++) {
            int group = groups[row];
            if (!keys.isNull(row) && (best.isNull(group) || beats(arguments, row, group))) {
                for (int column = 0; column < state.length; column++) {
                    state[column].copyRow(group, arguments[column], row);
                }
            }
        }
        compactStrings();
    }

    @Override
    void merge(Vector[] others, int[] groups, int count) {
        add(others, groups, count);
    }

    private void addPlain(LongVector input, int[] groups, int count) {
        long flip = sign >> 1;
        long[] values = input.values();
        long[] best = longs(0);
        for (int row = 0; row < count; row++) {
            int group = groups[row];
            if (((values[row] ^ flip) < (best[group] ^ flip) || state[0].isNull(group)) && !input.isNull(row)) {
                best[group] = values[row];
                state[0].clearNull(group);
            }
        }
    }

    private boolean beats(Vector[] arguments, int row, int group) {
        int order = sign * arguments[key].compare(row, state[key], group);
        return order < 0
                || (order == 0 && key + 1 < state.length && arguments[key + 1].compare(row, state[key + 1], group) < 0);
    }

    private void compactStrings() {
        if (stateBytes() > compactAt) {
            for (int column = 0; column < state.length; column++) {
                Vector compact = Vector.create(state[column].type());
                compact.append(state[column]);
                state[column] = compact;
            }
            compactAt = 2 * stateBytes() + SLACK_BYTES;
        }
    }

    private long stateBytes() {
        long bytes = 0;
        for (Vector vector : state) {
            bytes += vector.usedBytes();
        }
        return bytes;
    }
}
