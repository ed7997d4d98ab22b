package io.sluice.exec.window;

import io.sluice.exec.aggregate.AggregateCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a window's calls look at single rows. Rows that are further off matter only by their number and by the states
 * of aggregates.
 *
 * @param rows how many rows from the current one, or from an end of the partition
 * @param peers how many sets of peers from the current one
 * @param steps how many rows from an end of one of those sets
 */
record Reach(int rows, int peers, int steps) {
    /** Every piece of a partition is evaluated with the rows in reach, so they must not outnumber its own by much. */
    private static final int MOST_ROWS = 1 << 16;

    /** Null if some call may need to see the whole partition. */
    static @Nullable Reach of(List<WindowCall> calls) {
        long rows = 0;
        long peers = 0;
        long steps = 1;
        for (WindowCall call : calls) {
            AggregateCall aggregate = call.aggregate();
            long callSteps = clamp(call.steps());
            rows = Math.max(rows, callSteps);
            if (call.function() == WindowFunction.NTH_VALUE) {
                steps = Math.max(steps, callSteps);
            }
            for (Frame.Bound bound : List.of(call.frame().start(), call.frame().end())) {
                if (bound.kind() == Frame.Bound.Kind.ROWS) {
                    rows = Math.max(rows, clamp(bound.offset()) + callSteps);
                } else if (bound.kind() == Frame.Bound.Kind.VALUE || (aggregate != null && !aggregate.isMergeable())) {
                    return null;
                } else {
                    peers = Math.max(peers, clamp(bound.offset()));
                }
            }
        }
        return rows > MOST_ROWS || (peers + 1) * steps > MOST_ROWS
                ? null
                : new Reach((int) rows, (int) peers, (int) steps);
    }

    private static long clamp(long distance) {
        return Math.abs(Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, distance)));
    }
}
