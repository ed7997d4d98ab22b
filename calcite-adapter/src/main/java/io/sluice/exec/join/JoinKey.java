package io.sluice.exec.join;

/**
 * Two columns of the same type that must be equal.
 *
 * @param nullsEqual whether NULL matches NULL, as in IS NOT DISTINCT FROM
 */
public record JoinKey(int probeColumn, int buildColumn, boolean nullsEqual) {
    @Override
    public String toString() {
        return "$" + probeColumn + (nullsEqual ? " IS NOT DISTINCT FROM " : " = ") + "build.$" + buildColumn;
    }
}
