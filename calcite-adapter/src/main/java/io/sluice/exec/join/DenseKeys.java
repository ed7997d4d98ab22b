package io.sluice.exec.join;

import com.google.common.math.LongMath;
import io.sluice.column.KeyTable;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the values of one integer key that lie close together, as ids do, with no hashing. A bitmap over their range
 * says which exist, and a value's number is the count of bits before its own.
 */
final class DenseKeys {
    /** At this many possible values for each real one, the bitmap is still smaller than a hash table. */
    private static final long SPARSEST = 128;

    /** A bitmap over this range fits a cache however few its values. */
    private static final long SMALL_RANGE = 1 << 20;

    private static final long LARGEST_RANGE = 1L << 34;

    private final long least;
    private final long range;

    /** Each word has 32 bits of the bitmap, and in its high half the count of earlier bits. The last has no bits. */
    private final long[] words;

    private final int size;

    private DenseKeys(LongVector keys, long least, long range) {
        this.least = least;
        this.range = range;
        words = new long[(int) (range >>> 5) + 2];
        for (int row = 0; row < keys.size(); row++) {
            long place = keys.get(row) - least;
            words[(int) (place >>> 5)] |= 1L << (place & 31);
        }
        long before = 0;
        for (int word = 0; word < words.length; word++) {
            int bits = Long.bitCount(words[word]);
            words[word] |= before << Integer.SIZE;
            before += bits;
        }
        size = (int) before;
    }

    /** Returns null unless the keys are plain integers with no NULL in a narrow enough range. */
    static @Nullable DenseKeys of(Vector column) {
        if (!(column instanceof LongVector keys) || !keys.isPlain() || keys.mayHaveNulls() || keys.size() == 0) {
            return null;
        }
        LongSummaryStatistics extremes =
                Arrays.stream(keys.values(), 0, keys.size()).summaryStatistics();
        long range = LongMath.saturatedSubtract(extremes.getMax(), extremes.getMin());
        return range < Math.clamp(SPARSEST * keys.size(), SMALL_RANGE, LARGEST_RANGE)
                ? new DenseKeys(keys, extremes.getMin(), range + 1)
                : null;
    }

    int size() {
        return size;
    }

    /** Writes each row's number, or {@link KeyTable#ABSENT}. */
    void find(LongVector keys, int count, int[] numbers) {
        long[] values = keys.values();
        for (int row = 0; row < count; row++) {
            long offset = values[row] - least;
            // The mask is all ones for a value outside the range, which then looks up the unset bit past the end.
            long outside = (offset | (range - 1 - offset)) >> 63;
            long place = (offset & ~outside) | (range & outside);
            long word = words[(int) (place >>> 5)];
            int upToPlace = (int) word << ~(int) place;
            numbers[row] = ((int) (word >>> Integer.SIZE) + Integer.bitCount(upToPlace) - 1) | ~(upToPlace >> 31);
        }
        for (int row = 0; (keys.mayHaveNulls() || keys.isWide()) && row < count; row++) {
            numbers[row] = keys.isNull(row) || keys.carry(row) != 0 ? KeyTable.ABSENT : numbers[row];
        }
    }
}
