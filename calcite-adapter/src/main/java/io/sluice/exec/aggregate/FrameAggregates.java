package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import java.util.Arrays;
import java.util.List;

/**
 * Evaluates an aggregate call over ranges of one batch that may overlap, as window frames do. Each row i gets a result,
 * over the rows from {@code starts[i]} up to {@code ends[i]}.
 */
public final class FrameAggregates {
    /** The rows that are laid out at a time for calls that need each frame whole. */
    private static final int LAID_OUT_ROWS = 1 << 16;

    private FrameAggregates() {}

    /**
     * Climbs a segment tree one level at a time. A level has the states of 1, 2, 4 and so on neighbouring rows; each
     * frame takes in its odd segment at either end, and what is left of it is whole segments of the next level. Both arrays are used up.
     */
    public static Vector bySegments(Execution execution, RunningCall call, int[] starts, int[] ends) {
        int size = call.size();
        States results = call.newStates(size);
        int[] targets = Scratch.ascending(new int[0], size);
        States level = call.fold(targets, size);
        int[] segments = new int[size];
        SelectedBatch taken =
                new SelectedBatch(level.vectors().stream().map(Vector::type).toList());
        for (int width = size; ; width = (width + 1) / 2) {
            execution.checkCancelled();
            Batch states = new VectorBatch(width, level.vectors().toArray(Vector[]::new));
            int count = takeOdd(starts, ends, true, segments, targets);
            results.merge(taken.select(states, segments, count), 0, targets);
            count = takeOdd(starts, ends, false, segments, targets);
            results.merge(taken.select(states, segments, count), 0, targets);
            if (!halve(starts, ends)) {
                return results.finish().getFirst();
            }
            level = call.newStates((width + 1) / 2);
            Arrays.setAll(targets, segment -> segment / 2);
            level.merge(states, 0, targets);
        }
    }

    /** Takes the unpaired segment off one end of each frame that has one, and returns how many did. */
    private static int takeOdd(int[] starts, int[] ends, boolean atStart, int[] segments, int[] frames) {
        int count = 0;
        for (int frame = 0; frame < starts.length; frame++) {
            int odd = ((starts[frame] - ends[frame]) >>> 31) & (atStart ? starts[frame] : ends[frame]);
            segments[count] = atStart ? starts[frame] : ends[frame] - 1;
            frames[count] = frame;
            count += odd;
            starts[frame] += atStart ? odd : 0;
            ends[frame] -= atStart ? 0 : odd;
        }
        return count;
    }

    /** Moves the frames to the next level, and returns whether any has rows left. */
    private static boolean halve(int[] starts, int[] ends) {
        boolean left = false;
        for (int frame = 0; frame < starts.length; frame++) {
            left |= starts[frame] < ends[frame];
            starts[frame] >>= 1;
            ends[frame] >>= 1;
        }
        return left;
    }

    /** Lays out each distinct frame as a group of its own, which takes time in step with the frames' total length. */
    public static Vector frameByFrame(
            Execution execution, AggregateCall call, List<DataType> types, Batch rows, int[] starts, int[] ends) {
        Vector results = Vector.create(call.resultType(types));
        SelectedBatch laidOut = new SelectedBatch(types);
        int[] members = new int[LAID_OUT_ROWS + rows.size()];
        int[] groups = new int[members.length];
        int[] groupOfFrame = new int[rows.size()];
        int frame = 0;
        while (frame < rows.size()) {
            execution.checkCancelled();
            int first = frame;
            int count = 0;
            int groupCount = 0;
            for (; frame < rows.size(); frame++) {
                if (frame == first || starts[frame] != starts[frame - 1] || ends[frame] != ends[frame - 1]) {
                    if (count >= LAID_OUT_ROWS) {
                        break;
                    }
                    for (int row = starts[frame]; row < ends[frame]; row++) {
                        members[count] = row;
                        groups[count++] = groupCount;
                    }
                    groupCount++;
                }
                groupOfFrame[frame] = groupCount - 1;
            }
            Vector part = WholeGroups.evaluate(call, types, laidOut.select(rows, members, count), groups, groupCount);
            results.append(part, groupOfFrame, first, frame);
        }
        return results;
    }
}
