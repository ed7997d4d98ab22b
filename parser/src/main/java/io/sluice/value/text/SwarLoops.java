package io.sluice.value.text;

import static io.sluice.column.Bytes.HIGH_BITS;

import io.sluice.column.Bytes;
import io.sluice.scan.Fields;

/**
 * Steps that take one word of each of many values. The JIT compiler turns such loops into vector instructions, as long
 * as they stay free of branches and short: some twenty operations, with each element read once.
 */
public final class SwarLoops {
    /** Few enough values that all their words stay in the first-level cache. */
    public static final int BLOCK = 256;

    /** A power of two above the bytes of a value's words, so that masking an index spares its range check. */
    public static final int COUNTS = 32;

    /** Flags to start a count of bytes with. The highest is set for as long as the bytes that count have not ended. */
    public static final long NO_FLAGS = Long.MIN_VALUE;

    private static final long[] ZERO_WORDS = new long[BLOCK];

    private SwarLoops() {}

    /** A shared block of zeros, which stands for the word after a value's last one. It must not be changed. */
    public static long[] zeroWords() {
        return ZERO_WORDS;
    }

    /** One of the arrays that hold a word for each value of a block. */
    public static long[] forBlockOf(Fields fields, int number) {
        return fields.workspace(number, Math.min(BLOCK, fields.count()));
    }

    /** A mask over the first bytes of a word, for any count. */
    public static long firstBytes(int count) {
        return Bytes.firstBytes(Math.max(0, Math.min(Long.BYTES, count)));
    }

    /** Masks the bytes before the first mark, and adds a flag for each. */
    public static void findMarks(long[] words, long marks, long[] flags, long[] masks, int count) {
        for (int i = 0; i < count; i++) {
            long counted = flags[i];
            long mask = bytesBefore(Bytes.zeroBytes(words[i] ^ marks)) & -(counted >>> 63);
            masks[i] = mask;
            flags[i] = counted >>> 1 | (mask & HIGH_BITS);
        }
    }

    /** Moves the bytes outside the masks down by one. */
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

    // Digits become numbers in three steps. These multiply by shifts, which the vectors of every processor have.

    /** Ten times the one plus the other, in each 16 bits. */
    public static long pairs(long tens, long ones) {
        return ((tens << 3) + (tens << 1) + ones) & 0x00FF00FF00FF00FFL;
    }

    /** Computes {@code 100 * hundreds + ones} by shifts, in each half of a word. */
    public static long fours(long hundreds, long ones) {
        return ((hundreds << 6) + (hundreds << 5) + (hundreds << 2) + ones) & 0x0000FFFF0000FFFFL;
    }

    /** Computes {@code 10000 * tenThousands + ones} by shifts, as 25 times 400, in the lower half of a word. */
    public static long eight(long tenThousands, long ones) {
        long times25 = (tenThousands << 4) + (tenThousands << 3) + tenThousands;
        return ((times25 << 8) + (times25 << 7) + (times25 << 4) + ones) & 0xFFFFFFFFL;
    }
}
