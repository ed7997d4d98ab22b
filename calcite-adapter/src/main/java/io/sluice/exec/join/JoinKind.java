package io.sluice.exec.join;

/** What a join produces. The probe side counts as the left one. */
public enum JoinKind {
    INNER,
    /** Also probe rows with no match. */
    LEFT,
    /** Also build rows with no match, after all others. */
    RIGHT,
    FULL,
    /** The probe rows that have a match. */
    SEMI,
    /** The probe rows that have none. */
    ANTI,
    /** The build rows that have a match. */
    RIGHT_SEMI,
    RIGHT_ANTI,
    /**
     * Each probe row, and the value of IN: true if it has a match; NULL if it would have one were a NULL key, on either
     * side, equal to anything; else false. Keys with {@code nullsEqual}, and the residual, only narrow the build rows.
     */
    MARK,
    /** Each probe row, and whether it has a match. */
    EXISTS;

    /** Whether output rows have the columns of both sides. */
    boolean pairs() {
        return this == INNER || this == LEFT || this == RIGHT || this == FULL;
    }

    boolean keepsUnmatchedProbeRows() {
        return this == LEFT || this == FULL;
    }

    /** Whether output rows have only the build side's columns. */
    boolean filtersBuildSide() {
        return this == RIGHT_SEMI || this == RIGHT_ANTI;
    }

    /** Whether some output is known only once every probe row has been seen. */
    boolean tracksBuildRows() {
        return this == RIGHT || this == FULL || filtersBuildSide();
    }
}
