package io.sluice.exec.expression.predicate;

import io.sluice.column.Vector;

/** The values of a type that lie between two ends. */
public interface ValueInterval {
    /** Negative if a value, which is not NULL, lies before the interval; positive if after it; 0 if in it. */
    int locate(Vector values, int row);
}
