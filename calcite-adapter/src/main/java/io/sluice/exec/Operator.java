package io.sluice.exec;

import io.sluice.column.DataType;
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
}
