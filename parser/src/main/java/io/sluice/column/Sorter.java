package io.sluice.column;

import java.util.Arrays;
import java.util.List;

/**
 * Sorts rows without comparing them. Each key is encoded as a series of words (longs) that sort as the values do; rows
 * are radix sorted by one word, and only those that tie go on to the next. So a prefix that all strings share costs one
 * pass over it, and later keys are read only where they decide. The sort is stable. An instance serves one thread.
 */
public final class Sorter {
    // A key is sorted in steps: by being NULL, by a wide decimal's carry, then by value. From FIRST_VALUE on, a step is
    // an offset into a string.
    private static final int NULLS = -2;
    private static final int CARRIES = -1;
    private static final int FIRST_VALUE = 0;

    /** A word holds seven bytes of a string, and in its last byte how many are left, up to eight. */
    private static final int STRING_STEP = 7;

    private final WordSorter wordSorter = new WordSorter();
    private int[] rows = {};
    private long[] words = {};
    /**
     * A stack of the ranges of tied rows, with four entries each: from, to, key and step. Recursion would overflow on
     * long strings.
     */
    private int[] pending = new int[64];

    private int pendingSize;

    /** The batch's row numbers in the keys' order. The array lasts until the next call. */
    public int[] sort(Batch batch, List<SortKey> keys) {
        int size = batch.size();
        rows = Scratch.ascending(rows, size);
        words = Scratch.atLeast(words, size);
        if (!keys.isEmpty()) {
            push(0, size, 0, NULLS);
        }
        while (pendingSize > 0) {
            pendingSize -= 4;
            int key = pending[pendingSize + 2];
            Vector column = batch.column(keys.get(key).column());
            int step = firstUsefulStep(column, pending[pendingSize + 3]);
            int from = pending[pendingSize];
            int to = pending[pendingSize + 1];
            loadWords(column, keys.get(key), step, from, to);
            wordSorter.sort(words, rows, from, to);
            if (step < FIRST_VALUE || column instanceof StringVector || key + 1 < keys.size()) {
                pushTies(column, keys, key, step, from, to);
            }
        }
        return rows;
    }

    private static int firstUsefulStep(Vector column, int step) {
        if (step == NULLS && column.mayHaveNulls()) {
            return NULLS;
        }
        return step <= CARRIES && column instanceof LongVector longs && longs.isWide()
                ? CARRIES
                : Math.max(step, FIRST_VALUE);
    }

    private void loadWords(Vector column, SortKey key, int step, int from, int to) {
        long flip = key.descending() ? -1 : 0;
        if (step == NULLS) {
            for (int i = from; i < to; i++) {
                words[i] = column.isNull(rows[i]) == key.nullsFirst() ? 0 : 1;
            }
        } else if (column instanceof StringVector strings) {
            for (int i = from; i < to; i++) {
                long bytes = Long.reverseBytes(strings.word(rows[i], step)) & ~0xFFL;
                int left = Math.min(strings.length(rows[i]) - step, Long.BYTES);
                words[i] = (bytes | left) ^ Long.MIN_VALUE ^ flip;
            }
        } else {
            LongVector longs = (LongVector) column;
            for (int i = from; i < to; i++) {
                words[i] = (step == CARRIES ? longs.carry(rows[i]) : longs.orderedValue(rows[i])) ^ flip;
            }
        }
    }

    private void pushTies(Vector column, List<SortKey> keys, int key, int step, int from, int to) {
        int start = from;
        while (start < to) {
            int end = start + 1;
            while (end < to && words[end] == words[start]) {
                end++;
            }
            if (end - start > 1) {
                if (step < FIRST_VALUE) {
                    push(start, end, key, step + 1);
                } else if (column instanceof StringVector strings && strings.length(rows[start]) > step + STRING_STEP) {
                    push(start, end, key, step + STRING_STEP);
                } else if (key + 1 < keys.size()) {
                    push(start, end, key + 1, NULLS);
                }
            }
            start = end;
        }
    }

    private void push(int from, int to, int key, int step) {
        if (pendingSize == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingSize);
        }
        pending[pendingSize++] = from;
        pending[pendingSize++] = to;
        pending[pendingSize++] = key;
        pending[pendingSize++] = step;
    }
}
