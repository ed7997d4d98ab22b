package io.sluice.exec.window;

import io.sluice.column.Batch;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.sort.Stretches;
import org.jspecify.annotations.Nullable;

/** The window functions that fetch a value from another row. */
final class Navigation {
    private final WindowCall call;
    private final Batch rows;
    private final Vector values;
    private final Vector result;
    /** The rows that count: all, or with IGNORE NULLS those that have a value. */
    private final int[] counted;
    /** For each row, and for the end, how many counted rows come before it. */
    private final int[] countedBefore;

    Navigation(WindowCall call, Batch rows) {
        this.call = call;
        this.rows = rows;
        values = rows.column(call.arguments().getFirst());
        result = Vector.create(values.type());
        result.reset(rows.size());
        counted = new int[rows.size()];
        countedBefore = new int[rows.size() + 1];
        for (int row = 0; row < rows.size(); row++) {
            counted[countedBefore[row]] = row;
            countedBefore[row + 1] = countedBefore[row] + (call.ignoreNulls() && values.isNull(row) ? 0 : 1);
        }
    }

    static long positive(long argument, WindowFunction function) {
        if (argument <= 0) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT, function + " needs a number above 0, not " + argument + ".");
        }
        return argument;
    }

    /** LAG and LEAD. */
    Vector neighbours(Stretches partitions) {
        LongVector offsets = (LongVector) optionalArgument(1);
        Vector defaults = optionalArgument(2);
        for (int row = 0; row < rows.size(); row++) {
            long offset = offsets == null ? 1 : Math.clamp(offsets.get(row), -rows.size(), rows.size());
            long ahead = call.function() == WindowFunction.LEAD ? offset : -offset;
            long index = ahead > 0 ? countedBefore[row + 1] + ahead - 1 : countedBefore[row] + ahead;
            if (offsets != null && offsets.isNull(row)) {
                result.setNull(row);
            } else if (ahead == 0) {
                result.copyRow(row, values, row);
            } else if (!fetch(row, index, partitions.startOf(row), partitions.endOf(row)) && defaults != null) {
                result.copyRow(row, defaults, row);
            }
        }
        return result;
    }

    /** FIRST_VALUE, LAST_VALUE and NTH_VALUE. */
    Vector inFrames(int[] starts, int[] ends) {
        LongVector places = (LongVector) optionalArgument(1);
        for (int row = 0; row < rows.size(); row++) {
            if (places != null && places.isNull(row)) {
                result.setNull(row);
                continue;
            }
            long place = places == null ? 1 : Math.min(positive(places.get(row), call.function()), Integer.MAX_VALUE);
            long index = call.function() == WindowFunction.LAST_VALUE
                    ? countedBefore[ends[row]] - 1L
                    : countedBefore[starts[row]] + place - 1;
            fetch(row, index, starts[row], ends[row]);
        }
        return result;
    }

    /** Gives a row the value of the counted row with that index, or NULL if it is not within the given rows. */
    private boolean fetch(int row, long index, int from, int to) {
        boolean found = index >= countedBefore[from] && index < countedBefore[to];
        if (found) {
            result.copyRow(row, values, counted[(int) index]);
        } else {
            result.setNull(row);
        }
        return found;
    }

    private @Nullable Vector optionalArgument(int index) {
        return index < call.arguments().size() ? rows.column(call.arguments().get(index)) : null;
    }
}
