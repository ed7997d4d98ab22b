package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Collections;

/** Sums the products of two integers or decimals of one word each, in three words, which no number of rows overflows. */
final class ExactProductAccumulator extends Accumulator {
    private static final int WORDS = 3;

    ExactProductAccumulator() {
        super(Collections.nCopies(WORDS, DataType.BIGINT));
    }

    /** A group's sum of unscaled products. */
    static BigInteger toInteger(Vector[] state, int group) {
        ByteBuffer words = ByteBuffer.allocate(WORDS * Long.BYTES);
        for (int word = WORDS - 1; word >= 0; word--) {
            words.putLong(((LongVector) state[word]).get(group));
        }
        return new BigInteger(words.array());
    }

    @Override
    void add(Vector[] arguments, int[] groups, int count) {
        long[] left = ((LongVector) arguments[0]).values();
        long[] right = ((LongVector) arguments[1]).values();
        long[] low = longs(0);
        long[] middle = longs(1);
        long[] high = longs(2);
        for (int row = 0; row < count; row++) {
            long upper = Math.multiplyHigh(left[row], right[row]);
            long carry = addWord(low, groups[row], left[row] * right[row], 0);
            high[groups[row]] += (upper >> 63) + addWord(middle, groups[row], upper, carry);
        }
    }

    @Override
    void merge(Vector[] others, int[] groups, int count) {
        for (int row = 0; row < count; row++) {
            long carry = 0;
            for (int word = 0; word < WORDS; word++) {
                carry = addWord(longs(word), groups[row], ((LongVector) others[word]).get(row), carry);
            }
        }
    }

    /** Adds without sign, and returns the carry. */
    private static long addWord(long[] words, int group, long addend, long carry) {
        long before = words[group];
        long sum = before + addend + carry;
        words[group] = sum;
        return ((before & addend) | ((before | addend) & ~sum)) >>> 63;
    }
}
