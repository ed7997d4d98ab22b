package io.sluice.exec.window;

/** The window functions, with the columns that they take. */
public enum WindowFunction {
    ROW_NUMBER,
    RANK,
    DENSE_RANK,
    PERCENT_RANK,
    CUME_DIST,
    /** Its argument is the number of buckets. */
    NTILE,
    /** Its arguments are a value, and optionally an offset and a default of the value's type. */
    LAG,
    LEAD,
    /** Its argument is a value. */
    FIRST_VALUE,
    LAST_VALUE,
    /** Its arguments are a value and a row number. */
    NTH_VALUE,
    /** An aggregate function over the frame. */
    AGGREGATE
}
