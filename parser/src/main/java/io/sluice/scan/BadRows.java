package io.sluice.scan;

/** What a scan does with a row that has too many fields or a broken quote. */
public enum BadRows {
    ERROR,
    SKIP,
    /** Drops extra fields. A broken quote is still an error. */
    TRUNCATE
}
