package io.sluice.value.text;

import static io.sluice.column.Bytes.HIGH_BITS;

import io.sluice.column.Bytes;
import io.sluice.scan.Fields;

/**
 * Loops that process the bytes of a {@code long} in parallel (SWAR: SIMD within a register), for one word of each value
 * in a block. The JIT compiler turns them into vector instructions, as long as they stay free of branches and short:
 * some twenty operations, with each element read once.
 */
public final class SwarLoops {
    /** The values in a block: few enough that all their words stay in the first-level cache. */
    public static final int BLOCK = 256;

    /**
     * The size of tables that are indexed by a count of bytes. It is a power of two, so that masking the index removes
     * the range check.
     */
    public static final int COUNTS = 32;

    /**
     * The start value of a byte counter. Such a counter gains one set bit for each byte, so its bit count is one more
     * than the bytes. Its highest bit is set for as long as counting goes on into the next word.
     */
    public static final long NO_FLAGS = Long.MIN_VALUE;

    private static final long[] ZERO_WORDS = new long[BLOCK];

    private SwarLoops() {}

    /** A shared block of zeros, which stands for the word after a value's last one. It must not be changed. */
    public static long[] zeroWords() {
        return ZERO_WORDS;
    }

    /** Returns the numbered scratch array of the fields, with room for one word of each value in a block. */
    public static long[] forBlockOf(Fields fields, int number) {
        return fields.workspace(number, Math.min(BLOCK, fields.count()));
    }

    /** Returns a mask over the first bytes of a word. The count may be negative or above eight. */
    public static long firstBytes(int count) {
        return Bytes.firstBytes(Math.clamp(count, 0, Long.BYTES));
    }

    /** Writes a mask over the bytes before each value's decimal mark, and counts those bytes in {@code flags}. */
    public static void findMarks(long[] words, long marks, long[] flags, long[] masks, int count) {
        for (int i = 0; i < count; i++) {
            long counted = flags[i];
            long mask = bytesBefore(Bytes.zeroBytes(words[i] ^ marks)) & -(counted >>> 63);
            masks[i] = mask;
            flags[i] = counted >>> 1 | (mask & HIGH_BITS);
        }
    }

    /** Removes the decimal mark from each word, by moving the bytes after it down by one. */
    public static void dropMarks(long[] words, long[] nextWords, long[] masks, int count) {
        for (int i = 0; i < count; i++) {
            long word = words[i];
            long moved = word >>> Byte.SIZE | nextWords[i] << (Long.SIZE - Byte.SIZE);
            words[i] = moved ^ ((moved ^ word) & masks[i]);
        }
    }

    /** A mask over the bytes before the first one that has its high bit set. */
    public static long bytesBefore(long highBits) {
        long lowBits = highBits >>> 7;
        return (lowBits - 1) & ~lowBits;
    }

    // Eight digits become a number in three steps: pairs, fours, and then all eight. The steps multiply by shifting,
    // because not every processor can multiply vectors of longs.

    /** Computes {@code 10 * tens + ones} by shifts, in each 16 bits of a word. */
    public static long pairs(long tens, long ones) {
        return ((tens << 3) + (tens << 1) + ones) & 0x00FF00FF00FF00FFL;
    }

    /** Computes {@code 100 * hundreds + ones} by shifts, in each half of a word. */
    public static long fours(long hundreds, long ones) {
        return ((hundreds << 6) + (hundreds << 5) + (hundreds << 2) + ones) & 0x0000FFFF0000FFFFL;
    }

    /** Computes {@code 10000 * tenThousands + ones} by shifts, in the lower half of a word. 10000 is 25 * 400. */
    public static long eight(long tenThousands, long ones) {
        long times25 = (tenThousands << 4) + (tenThousands << 3) + tenThousands;
        return ((times25 << 8) + (times25 << 7) + (times25 << 4) + ones) & 0xFFFFFFFFL;
    }
}
