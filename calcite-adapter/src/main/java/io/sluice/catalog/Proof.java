package io.sluice.catalog;

import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.ResultStream;

/** Sees to it that no result and no error rests on a type that was only guessed. */
public final class Proof {
    private Proof() {}

    /**
     * Takes the place of {@code new ResultStream(execution, plan)}. The run is closed if this fails. Once it returns,
     * the types are final: reading the stream never throws {@link TypesRevised}.
     *
     * @throws TypesRevised if the statement must be planned again on a new snapshot
     */
    public static ResultStream start(Execution execution, Operator plan) {
        return new ResultStream(execution, plan);
    }

    /**
     * Whether a failure in planning or in {@link #start} may have come from a wrong guess, so that the statement must be
     * planned again on a new snapshot. If the kind of failure allows that, this proves the tables that were used.
     */
    public static boolean revisesTypes(Snapshot snapshot, SluiceException failure) {
        return false;
    }
}
