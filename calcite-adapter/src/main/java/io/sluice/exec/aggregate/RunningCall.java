package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.batch.PositionedBatch;
import java.util.Arrays;
import java.util.List;

/**
 * An aggregate call over a sequence of terms: some stored states, then some rows, then more stored states. A
 * stored state stands for rows that are not at hand. DISTINCT is ignored.
 *
 * @param position the position of the first row, counted in the same way as the rows that the states stand for
 * @param stateColumn where the call's state starts in {@code before} and {@code after}
 */
public record RunningCall(
        AggregateCall call,
        List<DataType> rowTypes,
        Batch before,
        Batch rows,
        long position,
        Batch after,
        int stateColumn) {
    /** A call over some rows, with no stored states around them. */
    public static RunningCall over(AggregateCall call, List<DataType> rowTypes, Batch rows) {
        Batch none = new VectorBatch(0);
        return new RunningCall(call, rowTypes, none, rows, 0, none, 0);
    }

    /** The columns of a stored state. */
    public static List<DataType> stateTypes(AggregateCall call, List<DataType> rowTypes) {
        return newStates(call, rowTypes, 0).vectors().stream().map(Vector::type).toList();
    }

    /** Returns each group's state in a form that can be stored. Term i belongs to group {@code groups[i]}. */
    public List<Vector> states(int[] groups, int groupCount) {
        return fold(groups, groupCount).vectors();
    }

    /** The result of each group. */
    public Vector results(int[] groups, int groupCount) {
        return fold(groups, groupCount).finish().getFirst();
    }

    int size() {
        return before.size() + rows.size() + after.size();
    }

    States newStates(int groupCount) {
        return newStates(call, rowTypes, groupCount);
    }

    States fold(int[] groups, int groupCount) {
        States states = newStates(groupCount);
        int from = before.size();
        int to = from + rows.size();
        if (from > 0) {
            states.merge(before, stateColumn, groups);
        }
        states.add(
                0,
                new PositionedBatch().over(rows, position),
                from == 0 ? groups : Arrays.copyOfRange(groups, from, to));
        if (after.size() > 0) {
            states.merge(after, stateColumn, Arrays.copyOfRange(groups, to, size()));
        }
        return states;
    }

    private static States newStates(AggregateCall call, List<DataType> rowTypes, int groupCount) {
        List<DataType> types = PositionedBatch.types(rowTypes);
        States states = new States(List.of(AggregatePlan.of(call, List.of(), types, 0)), List.of(types));
        states.grow(groupCount);
        return states;
    }
}
