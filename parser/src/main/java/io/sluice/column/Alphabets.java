package io.sluice.column;

import java.util.Arrays;

/**
 * Maps words to buckets in their order, going by which values each of their bytes takes. Text uses few of a byte's 256
 * values, so its plain bits would leave most buckets empty, while this fills about as many as there are words.
 */
final class Alphabets {
    private static final int VALUES = 256;

    /** Each byte that counts takes a look-up for every word. */
    private static final int PLACES = 4;

    /** For each of the bytes that count and each of its values, what that adds to the bucket. */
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
     * Turns the marks of one byte and those after it into digits of a mixed radix, and returns the buckets that they
     * span. A byte with more values than there is room for shares digits, and the later ones then cannot count.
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
