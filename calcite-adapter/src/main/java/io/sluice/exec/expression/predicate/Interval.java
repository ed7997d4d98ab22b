package io.sluice.exec.expression.predicate;

import io.sluice.column.Vector;

/** A stretch of the values of a type, in their order. */
public interface Interval {
    /** Negative if a value, which is not NULL, lies before the stretch; positive if after it; 0 if in it. */
    int locate(Vector values, int row);
}
