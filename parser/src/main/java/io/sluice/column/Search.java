package io.sluice.column;

import java.util.List;
import java.util.function.IntPredicate;

/** Binary search in sorted values. Most steps over strings are decided by the prefixes in their views. */
public final class Search {
    /** Which end of a run of equal values to find. */
    public enum Side {
        /** The first row that does not sort before the needle. */
        LEFT,
        /** The first row that sorts after the needle. */
        RIGHT
    }

    private Search() {}

    /**
     * Returns where the value {@code needles[needle]}, which may be NULL, belongs among the sorted rows
     * {@code [from, to)}.
     */
    public static int find(Vector sorted, int from, int to, SortKey order, Side side, Vector needles, int needle) {
        return partitionPoint(from, to, row -> isBefore(order.compare(sorted, row, needles, needle), side));
    }

    /**
     * Finds where a needle belongs in a sorted column that is held in several chunks, none empty. Rows count across
     * them.
     */
    public static long find(List<? extends Vector> chunks, SortKey order, Side side, Vector needles, int needle) {
        int chunk = partitionPoint(0, chunks.size(), index -> {
            Vector candidate = chunks.get(index);
            return isBefore(order.compare(candidate, candidate.size() - 1, needles, needle), side);
        });
        long before = 0;
        for (int index = 0; index < chunk; index++) {
            before += chunks.get(index).size();
        }
        if (chunk == chunks.size()) {
            return before;
        }
        return before + find(chunks.get(chunk), 0, chunks.get(chunk).size(), order, side, needles, needle);
    }

    /**
     * Returns the first index in {@code [from, to)} that fails the test, or {@code to}. All indexes that pass must come
     * first.
     */
    public static int partitionPoint(int from, int to, IntPredicate isBefore) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (isBefore.test(middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static boolean isBefore(int order, Side side) {
        return order < 0 || (order == 0 && side == Side.RIGHT);
    }
}
