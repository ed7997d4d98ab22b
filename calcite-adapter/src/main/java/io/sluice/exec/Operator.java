package io.sluice.exec;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import java.util.List;

/** A step of a plan. It is an immutable description: all state of a run belongs to the source that it opens. */
public interface Operator {
    /** The types of the columns that it produces. */
    List<DataType> types();

    List<Operator> inputs();

    /** Its line in EXPLAIN. */
    String describe();

    /**
     * Starts a run, on the query's own thread. An operator that must see all of an input before its first row reads
     * that input here. Call it through {@link Execution#open}.
     */
    Source open(Execution execution);

    /** Whether its rows are known to come in a key's order, so that sorting them would change nothing. */
    default boolean isSortedBy(SortKey key) {
        return false;
    }

    /** Returns an operator that may leave out the rows which are not among the first so many in a key's order. */
    default Operator narrowToTop(SortKey key, long count) {
        return this;
    }

    /** Whether it returns at most that many rows from the start of a table, and computes nothing from their values. */
    default boolean isFirstRows(long most) {
        return false;
    }

    /**
     * Called on a whole plan before it is opened. An operator that rests on guesses settles those here that running it
     * would not test.
     *
     * @param firstRows whether the whole plan {@link #isFirstRows}, so that only those rows need to bear the guesses out
     */
    default void prepare(Execution execution, boolean firstRows) {
        for (Operator input : inputs()) {
            input.prepare(execution, firstRows);
        }
    }

    /**
     * Called on a whole plan after it is opened and before its first row. A scan checks here the column types that are
     * still only guessed.
     */
    default void verify(Execution execution, boolean firstRows) {
        for (Operator input : inputs()) {
            input.verify(execution, firstRows);
        }
    }
}
