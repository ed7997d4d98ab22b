package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import java.util.Arrays;
import java.util.List;

/**
 * The state of one {@link Fold} for many groups, held in vectors with a row for each. States can be merged, and the
 * outcome is the same for any order of adding and merging.
 */
abstract class Accumulator {
    final Vector[] state;

    Accumulator(List<DataType> stateTypes) {
        state = Vector.create(stateTypes);
    }

    /** Adds row i of the arguments to group {@code groups[i]}. */
    abstract void add(Vector[] arguments, int[] groups, int count);

    /** Merges row i of other states into group {@code groups[i]}. */
    abstract void merge(Vector[] others, int[] groups, int count);

    /** Whether a group with no rows has a NULL state, rather than zeros. */
    boolean startsAsNull() {
        return false;
    }

    /** Adds groups with no rows, up to that many in all. */
    final void grow(int groups) {
        for (Vector vector : state) {
            int from = vector.size();
            vector.grow(groups);
            if (startsAsNull()) {
                for (int group = from; group < groups; group++) {
                    vector.setNull(group);
                }
            } else {
                Arrays.fill(((LongVector) vector).values(), from, groups, 0);
            }
        }
    }

    final long[] longs(int index) {
        return ((LongVector) state[index]).values();
    }
}
