package io.sluice.column;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads and writes byte arrays a word (eight bytes) at a time, with the first byte lowest. A buffer is called padded if
 * {@link #PADDING} spare bytes follow its data.
 */
public final class Bytes {
    /** Spare bytes at the end of every buffer, so that a word can be loaded from any byte in use. */
    public static final int PADDING = 16;

    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    public static long getLong(byte[] bytes, int offset) {
        return (long) LONGS.get(bytes, offset);
    }

    public static void putLong(byte[] bytes, int offset, long word) {
        LONGS.set(bytes, offset, word);
    }

    /** Copies between padded buffers sixteen bytes at a time, and so may overwrite what follows the target's range. */
    public static void copyWords(byte[] from, int offset, byte[] to, int at, int length) {
        int done = 0;
        do {
            putLong(to, at + done, getLong(from, offset + done));
            putLong(to, at + done + Long.BYTES, getLong(from, offset + done + Long.BYTES));
            done += 2 * Long.BYTES;
        } while (done < length);
    }

    /** A mask over the first {@code count} bytes of a word, for a count from 0 to 8. */
    public static long firstBytes(int count) {
        // Two shifts, because one shift by 64 would be a shift by 0.
        return ~(-1L << (count * 4) << (count * 4));
    }

    /** The high bit of every byte of the word that is zero. */
    public static long zeroBytes(long word) {
        return ~(((word & ~HIGH_BITS) + ~HIGH_BITS) | word) & HIGH_BITS;
    }

    /** The first place of a byte in a range of a padded buffer, or -1. */
    public static int indexOf(byte[] bytes, int from, int to, byte wanted) {
        long pattern = (wanted & 0xFF) * ONES;
        for (int at = from; at < to; at += Long.BYTES) {
            long hits = zeroBytes(getLong(bytes, at) ^ pattern);
            if (hits != 0) {
                int found = at + (Long.numberOfTrailingZeros(hits) >>> 3);
                return found < to ? found : -1;
            }
        }
        return -1;
    }
}
