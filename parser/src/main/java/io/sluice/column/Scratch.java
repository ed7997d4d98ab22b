package io.sluice.column;

/** Sizes the work arrays that inner loops reuse from batch to batch. Contents are lost when an array is replaced. */
public final class Scratch {
    private Scratch() {}

    public static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : new int[withSlack(length)];
    }

    public static long[] atLeast(long[] array, int length) {
        return array.length >= length ? array : new long[withSlack(length)];
    }

    public static byte[] atLeast(byte[] array, int length) {
        return array.length >= length ? array : new byte[withSlack(length)];
    }

    /** An array that begins 0, 1, 2 and so on up to {@code length}: the given one, if it can hold them. */
    public static int[] ascending(int[] array, int length) {
        int[] rows = atLeast(array, length);
        for (int row = 0; row < length; row++) {
            rows[row] = row;
        }
        return rows;
    }

    private static int withSlack(int length) {
        return Math.max(length, length + (length >>> 3));
    }
}
