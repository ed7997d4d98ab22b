package io.sluice.exec.window;

/** The window functions, with the columns that they take. */
public enum WindowFunction {
    ROW_NUMBER,
    RANK,
    DENSE_RANK,
    PERCENT_RANK,
    CUME_DIST,
    /** Of (buckets), an integer. */
    NTILE,
    /** Of (value), (value, offset) or (value, offset, default), where the default has the value's type. */
    LAG,
    LEAD,
    /** Of (value). */
    FIRST_VALUE,
    LAST_VALUE,
    /** Of (value, n). */
    NTH_VALUE,
    /** An aggregate function over the frame. */
    AGGREGATE
}
