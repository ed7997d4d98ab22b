package io.sluice.exec.window;

import io.sluice.exec.aggregate.AggregateCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a window's calls look at single rows. Rows that are further off matter only by their number and by the states
 * of aggregates.
 *
 * @param behind how many rows before the current one
 * @param ahead how many rows after it
 * @param peers how many sets of peers from the current one
 * @param steps how many rows from an end of one of those sets, or of the partition
 */
record Reach(int behind, int ahead, int peers, int steps) {
    /** Every piece of a partition is evaluated with the rows in reach, so they must not outnumber its own by much. */
    private static final int MOST_ROWS = 1 << 16;

    /** The reach of all calls together, or null if one of them may need to see the whole partition. */
    static @Nullable Reach of(List<WindowCall> calls) {
        long behind = 0;
        long ahead = 0;
        long peers = 0;
        long steps = 1;
        for (WindowCall call : calls) {
            AggregateCall aggregate = call.aggregate();
            long callSteps = clamp(call.steps());
            behind = Math.max(behind, callSteps);
            ahead = Math.max(ahead, callSteps);
            if (call.function() == WindowFunction.NTH_VALUE) {
                steps = Math.max(steps, callSteps);
            }
            for (Frame.Bound bound : List.of(call.frame().start(), call.frame().end())) {
                if (bound.kind() == Frame.Bound.Kind.ROWS) {
                    long rows = clamp(bound.offset()) + callSteps;
                    behind = bound.offset() < 0 ? Math.max(behind, rows) : behind;
                    ahead = bound.offset() > 0 ? Math.max(ahead, rows) : ahead;
                } else if (bound.kind() == Frame.Bound.Kind.VALUE || (aggregate != null && !aggregate.isMergeable())) {
                    return null;
                } else {
                    peers = Math.max(peers, clamp(bound.offset()));
                }
            }
        }
        return Math.max(behind, ahead) > MOST_ROWS || (peers + 1) * steps > MOST_ROWS
                ? null
                : new Reach((int) behind, (int) ahead, (int) peers, (int) steps);
    }

    /** The part of this reach that applies to rows before the piece that is evaluated. */
    Reach fromLater() {
        return new Reach(behind, steps, peers, steps);
    }

    Reach fromEarlier() {
        return new Reach(steps, ahead, peers, steps);
    }

    private static long clamp(long distance) {
        return Math.abs(Math.clamp(distance, -Integer.MAX_VALUE, Integer.MAX_VALUE));
    }
}
