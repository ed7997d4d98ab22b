package io.sluice.column;

import java.util.Arrays;

/**
 * Assigns sort keys to the buckets of a radix sort, keeping their order. Text uses few of a byte's 256 values, so
 * bucketing by raw bits would leave most buckets empty. This class first learns which values occur at each byte
 * position (its alphabet), and numbers only those.
 */
final class Alphabets {
    private static final int VALUES = 256;

    /** How many bytes of a word decide its bucket. Each costs a table look-up for every word. */
    private static final int PLACES = 4;

    /** The amount that a byte adds to the bucket number, indexed by the byte's position and value. */
    private final int[] addends = new int[PLACES * VALUES];

    /**
     * Writes the buckets of {@code words[from..to)}, from index 0, and returns how many there can be.
     *
     * @param differing the bits in which the words are not all alike
     */
    int assign(long[] words, int from, int to, long differing, int mostBuckets, int[] buckets) {
        int skipped = Long.numberOfLeadingZeros(differing) & -Byte.SIZE;
        long flip = skipped == 0 ? Long.MIN_VALUE : 0;
        int[] addends = this.addends;
        Arrays.fill(addends, 0);
        for (int i = from; i < to; i++) {
            int bytes = (int) (((words[i] ^ flip) << skipped) >>> Integer.SIZE);
            buckets[i - from] = bytes;
            addends[bytes >>> 24] = 1;
            addends[VALUES + (bytes >>> 16 & 0xFF)] = 1;
            addends[2 * VALUES + (bytes >>> 8 & 0xFF)] = 1;
            addends[3 * VALUES + (bytes & 0xFF)] = 1;
        }
        int count = rank(0, mostBuckets);
        for (int i = 0; i < to - from; i++) {
            int bytes = buckets[i];
            buckets[i] = addends[bytes >>> 24]
                    + addends[VALUES + (bytes >>> 16 & 0xFF)]
                    + addends[2 * VALUES + (bytes >>> 8 & 0xFF)]
                    + addends[3 * VALUES + (bytes & 0xFF)];
        }
        return count;
    }

    /**
     * Numbers the byte values that were seen at one position and the later ones, like the digits of a number whose base
     * differs by position. Returns how many buckets they span. If a position has more values than there is room for,
     * neighbouring values share a number and later positions are ignored.
     */
    private int rank(int place, int room) {
        if (place == PLACES) {
            return 1;
        }
        int first = place * VALUES;
        int used = 0;
        for (int value = 0; value < VALUES; value++) {
            used += addends[first + value];
        }
        int digits = Math.min(used, room);
        int weight = rank(place + 1, digits < used ? 1 : room / digits);
        for (int value = 0, rank = 0; value < VALUES; value++) {
            if (addends[first + value] != 0) {
                addends[first + value] = (digits < used ? rank * digits / used : rank) * weight;
                rank++;
            }
        }
        return digits * weight;
    }
}
