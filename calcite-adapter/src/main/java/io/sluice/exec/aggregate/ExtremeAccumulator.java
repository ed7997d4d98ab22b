package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.SortKey;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.Views;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Keeps each group's first row in some order. The state has the same columns as the arguments. The last key is never
 * NULL in a row that counts, so a group has no row yet for as long as that is NULL.
 */
final class ExtremeAccumulator extends Accumulator {
    /** Replaced strings stay in their vector's blocks until it has grown by this much and is copied. */
    private static final long SLACK_BYTES = 1 << 20;

    private final SortKey[] order;
    private final int lastKey;
    private long compactAt = SLACK_BYTES;
    private int[] contenders = {};

    /** Whether every value so far fitted one long, and none was NULL. */
    private boolean onlyWords = true;

    ExtremeAccumulator(List<DataType> types, List<SortKey> order) {
        super(types);
        this.order = order.toArray(SortKey[]::new);
        lastKey = order.getLast().column();
    }

    @Override
    boolean startsAsNull() {
        return true;
    }

    @Override
    void add(Vector[] arguments, int[] groups, int count) {
        Vector keys = arguments[order[0].column()];
        Vector best = state[order[0].column()];
        boolean plain = keys instanceof LongVector longs && !longs.isWide() && !((LongVector) best).isWide();
        if (plain && state.length == 1) {
            addWords((LongVector) keys, (LongVector) best, groups, count);
            return;
        }
        onlyWords &= Arrays.stream(arguments)
                .allMatch(column -> column instanceof LongVector longs && longs.isPlain() && !longs.mayHaveNulls());
        if (onlyWords) {
            addRowsOfWords(arguments, groups, count);
            return;
        }
        contenders = Scratch.atLeast(contenders, count);
        int found = (plain || keys instanceof StringVector) ? findContenders(keys, best, groups, count) : all(count);
        for (int i = 0; i < found; i++) {
            int row = contenders[i];
            int group = groups[row];
            if (!arguments[lastKey].isNull(row) && (state[lastKey].isNull(group) || beats(arguments, row, group))) {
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

    private void addWords(LongVector input, LongVector best, int[] groups, int count) {
        long flip = order[0].descending() ? -1 : 0;
        long[] values = input.values();
        long[] kept = best.values();
        int only = best.size() == 1 ? firstBest(input, flip, count) : -1;
        int to = only < 0 ? count : only + 1;
        for (int row = Math.max(only, 0); row < to; row++) {
            int group = groups[row];
            if ((rank(input, row, flip) < (best.orderedValue(group) ^ flip) || best.isNull(group))
                    && !input.isNull(row)) {
                kept[group] = values[row];
                best.clearNull(group);
            }
        }
    }

    /** With only one group, the best so far can stay in a register. Returns -1 if all rows rank last. */
    private static int firstBest(LongVector input, long flip, int count) {
        int found = -1;
        long limit = Long.MAX_VALUE;
        for (int row = 0; row < count; row++) {
            long value = rank(input, row, flip);
            if (value < limit) {
                limit = value;
                found = row;
            }
        }
        return found;
    }

    /** A better row has a lower rank. NULL ranks last, without a branch that scattered NULLs would mispredict. */
    private static long rank(LongVector input, int row, long flip) {
        long isNull = input.mayHaveNulls() ? -(input.nullWord(row >>> 6) >>> row & 1) : 0;
        return ((input.orderedValue(row) ^ flip) & ~isNull) | isNull >>> 1;
    }

    private void addRowsOfWords(Vector[] arguments, int[] groups, int count) {
        long[][] values = Arrays.stream(arguments)
                .map(column -> ((LongVector) column).values())
                .toArray(long[][]::new);
        long[][] kept = IntStream.range(0, state.length).mapToObj(this::longs).toArray(long[][]::new);
        long[] keys = values[order[0].column()];
        long[] best = kept[order[0].column()];
        long flip = order[0].descending() ? -1 : 0;
        for (int row = 0; row < count; row++) {
            int group = groups[row];
            boolean first = state[lastKey].isNull(group);
            if (first
                    || (keys[row] ^ flip) < (best[group] ^ flip)
                    || (keys[row] == best[group] && beats(arguments, row, group))) {
                for (int column = 0; column < values.length; column++) {
                    kept[column][group] = values[column][row];
                }
                for (int column = 0; first && column < values.length; column++) {
                    state[column].clearNull(group);
                }
            }
        }
    }

    /** Passes over the rows that lose on their first key, with no branch, so that the cache misses overlap. */
    private int findContenders(Vector keys, Vector best, int[] groups, int count) {
        long flip = order[0].descending() ? -1 : 0;
        int found = 0;
        for (int row = 0; row < count; row++) {
            int group = groups[row];
            long value = leadingWord(keys, row) ^ flip;
            long limit = leadingWord(best, group) ^ flip;
            contenders[found] = row;
            found += (value <= limit ? 1 : 0)
                    | (int) ((keys.nullWord(row >>> 6) >>> row | best.nullWord(group >>> 6) >>> group) & 1);
        }
        return found;
    }

    /** The first bytes of a value as a number. If those of two values differ, they decide the order. */
    private static long leadingWord(Vector vector, int row) {
        return vector instanceof StringVector strings
                ? Views.orderedPrefix(strings.head(row))
                : ((LongVector) vector).orderedValue(row);
    }

    private int all(int count) {
        contenders = Scratch.ascending(contenders, count);
        return count;
    }

    private boolean beats(Vector[] arguments, int row, int group) {
        for (SortKey key : order) {
            int sign = key.compare(arguments[key.column()], row, state[key.column()], group);
            if (sign != 0) {
                return sign < 0;
            }
        }
        return false;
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
