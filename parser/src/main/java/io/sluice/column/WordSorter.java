package io.sluice.column;

import java.util.Arrays;

/** A stable radix sort of signed words, each with a row number, from the highest bits in which they differ. */
final class WordSorter {
    private static final int INSERTION_LIMIT = 24;
    private static final int MAX_BITS = 11;
    private static final int MIN_BITS = 5;

    /** One histogram for each level of recursion, which uses up at least MIN_BITS. */
    private final int[][] histograms = new int[Long.SIZE / MIN_BITS + 1][0];

    private long[] spareWords = {};
    private int[] spareRows = {};

    void sort(long[] words, int[] rows, int from, int to) {
        sort(words, rows, from, to, 0);
    }

    private void sort(long[] words, int[] rows, int from, int to, int level) {
        if (to - from <= INSERTION_LIMIT) {
            insertionSort(words, rows, from, to);
            return;
        }
        if (isSorted(words, from, to)) {
            return;
        }
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            least = Math.min(least, words[i]);
            greatest = Math.max(greatest, words[i]);
        }
        int bits = Math.min(MAX_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from));
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(greatest - least) - bits);
        int buckets = (int) ((greatest - least) >>> shift) + 1;
        int[] ends = Scratch.atLeast(histograms[level], buckets);
        histograms[level] = ends;
        distribute(words, rows, from, to, least, shift, ends, buckets);
        if (shift > 0) {
            int start = 0;
            for (int bucket = 0; bucket < buckets; bucket++) {
                if (ends[bucket] - start > 1) {
                    sort(words, rows, from + start, from + ends[bucket], level + 1);
                }
                start = ends[bucket];
            }
        }
    }

    /** One counting pass, which leaves in {@code ends} where each bucket ends. */
    private void distribute(
            long[] words, int[] rows, int from, int to, long least, int shift, int[] ends, int buckets) {
        Arrays.fill(ends, 0, buckets, 0);
        for (int i = from; i < to; i++) {
            ends[(int) ((words[i] - least) >>> shift)]++;
        }
        int total = 0;
        for (int bucket = 0; bucket < buckets; bucket++) {
            int count = ends[bucket];
            ends[bucket] = total;
            total += count;
        }
        spareWords = Scratch.atLeast(spareWords, total);
        spareRows = Scratch.atLeast(spareRows, total);
        for (int i = from; i < to; i++) {
            int at = ends[(int) ((words[i] - least) >>> shift)]++;
            spareWords[at] = words[i];
            spareRows[at] = rows[i];
        }
        System.arraycopy(spareWords, 0, words, from, total);
        System.arraycopy(spareRows, 0, rows, from, total);
    }

    private static boolean isSorted(long[] words, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            if (words[i - 1] > words[i]) {
                return false;
            }
        }
        return true;
    }

    private static void insertionSort(long[] words, int[] rows, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            int row = rows[i];
            int at = i;
            for (; at > from && words[at - 1] > word; at--) {
                words[at] = words[at - 1];
                rows[at] = rows[at - 1];
            }
            words[at] = word;
            rows[at] = row;
        }
    }
}
