package io.sluice.exec.expression.core;

import io.sluice.column.Vector;

/** Tests that give 0 or 1 by arithmetic, for loops in which a branch would be mispredicted. */
public final class Bits {
    private Bits() {}

    public static int isZero(long value) {
        return (int) (~(value | -value) >>> 63);
    }

    public static int isLess(long left, long right) {
        long difference = left - right;
        return (int) ((difference ^ ((left ^ right) & (difference ^ left))) >>> 63);
    }

    /** Whether {@code low <= value <= high}, given that {@code low <= high}. */
    public static int isWithin(long value, long low, long high) {
        return 1 ^ isLess(high - low + Long.MIN_VALUE, value - low + Long.MIN_VALUE);
    }

    public static int isNull(Vector vector, int row) {
        return (int) (vector.nullWord(row >>> 6) >>> row) & 1;
    }
}
