package io.sluice.column;

import java.util.Arrays;

/**
 * A stable radix sort of signed longs that each carry a row number. It starts at the highest bits in which they differ.
 */
final class WordSorter {
    private static final int INSERTION_LIMIT = 24;

    private static final int MIN_BITS = 5;

    /** From this many words on, it pays to learn their {@link Alphabets}. */
    private static final int MANY_WORDS = 1 << 11;

    private static final int MOST_BUCKETS = 1 << 17;

    private final Alphabets alphabets = new Alphabets();
    private int[] buckets = {};

    /**
     * One histogram for each level of recursion. Each level sorts by at least MIN_BITS bits, which bounds the depth.
     */
    private final int[][] histograms = new int[Long.SIZE / MIN_BITS + 2][0];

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
        buckets = Scratch.atLeast(buckets, to - from);
        int count = to - from >= MANY_WORDS ? assignByAlphabets(words, from, to) : assignByRange(words, from, to);
        int[] ends = Scratch.atLeast(histograms[level], count);
        histograms[level] = ends;
        distribute(words, rows, from, to, ends, count);
        // The small buckets between two large ones are finished together.
        int unsorted = from;
        int start = from;
        for (int bucket = 0; bucket < count; bucket++) {
            int end = from + ends[bucket];
            if (end - start > INSERTION_LIMIT) {
                insertionSort(words, rows, unsorted, start);
                sort(words, rows, start, end, level + 1);
                unsorted = end;
            }
            start = end;
        }
        insertionSort(words, rows, unsorted, to);
    }

    /** Writes each word's bucket, and returns how many there can be. */
    private int assignByAlphabets(long[] words, int from, int to) {
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= words[i] ^ words[from];
        }
        return alphabets.assign(words, from, to, differing, Math.min(MOST_BUCKETS, 2 * (to - from)), buckets);
    }

    private int assignByRange(long[] words, int from, int to) {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            least = Math.min(least, words[i]);
            greatest = Math.max(greatest, words[i]);
        }
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(to - from);
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(greatest - least) - bits);
        for (int i = from; i < to; i++) {
            buckets[i - from] = (int) ((words[i] - least) >>> shift);
        }
        return (int) ((greatest - least) >>> shift) + 1;
    }

    /** Moves the words into their buckets with a counting sort, and writes where each bucket ends to {@code ends}. */
    private void distribute(long[] words, int[] rows, int from, int to, int[] ends, int count) {
        int[] buckets = this.buckets;
        Arrays.fill(ends, 0, count, 0);
        for (int i = 0; i < to - from; i++) {
            ends[buckets[i]]++;
        }
        int total = 0;
        for (int bucket = 0; bucket < count; bucket++) {
            int size = ends[bucket];
            ends[bucket] = total;
            total += size;
        }
        spareWords = Scratch.atLeast(spareWords, total);
        spareRows = Scratch.atLeast(spareRows, total);
        for (int i = from; i < to; i++) {
            int at = ends[buckets[i - from]]++;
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
