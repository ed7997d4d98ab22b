package io.sluice.column;

/**
 * The layout of a 16-byte string view: two words, head and tail.
 *
 * <pre>
 * head:  length (low half) | bytes 0-3 (high half)
 * tail:  bytes 4-11                                   up to 12 bytes
 * tail:  offset (low half) | buffer index (high half) longer
 * </pre>
 *
 * Unused bytes are zero, so two short strings are equal exactly when their views are.
 */
public final class Views {
    public static final int MAX_INLINE = 12;
    public static final int PREFIX = 4;

    /**
     * The size of each table of masks. It is a power of two above {@link #MAX_INLINE}, so that masking an index removes
     * its range check.
     */
    private static final int LENGTHS = 16;

    /** Three tables of masks, indexed by length: for the prefix, for the rest of a short string, and for a pointer. */
    private static final long[] MASKS = new long[3 * LENGTHS];

    static {
        for (int length = 0; length < LENGTHS; length++) {
            MASKS[length] = Bytes.firstBytes(Math.min(length, PREFIX)) << 32;
            MASKS[LENGTHS + length] = length > MAX_INLINE ? 0 : Bytes.firstBytes(Math.max(length - PREFIX, 0));
            MASKS[2 * LENGTHS + length] = length > MAX_INLINE ? -1 : 0;
        }
    }

    private Views() {}

    public static int length(long head) {
        return (int) head;
    }

    public static boolean isInline(long head) {
        return (int) head <= MAX_INLINE;
    }

    /** Returns the first four bytes as a number that sorts as those bytes do. */
    public static long orderedPrefix(long head) {
        return Long.reverseBytes(head) & 0xFFFFFFFFL;
    }

    /**
     * Writes the view of some bytes. It has no branch, which would often be mispredicted on a mix of short and long
     * strings.
     */
    static void write(long[] views, int row, byte[] padded, int buffer, int offset, int length) {
        int masks = Math.min(length, LENGTHS - 1) & (LENGTHS - 1);
        long inline = Bytes.getLong(padded, offset + PREFIX) & MASKS[LENGTHS + masks];
        views[2 * row] = (Bytes.getLong(padded, offset) << 32 & MASKS[masks]) | length;
        views[2 * row + 1] = inline | (pointer(buffer, offset) & MASKS[2 * LENGTHS + masks]);
    }

    static long pointer(int buffer, int offset) {
        return (long) buffer << 32 | offset;
    }

    static int buffer(long tail) {
        return (int) (tail >>> 32);
    }

    static int offset(long tail) {
        return (int) tail;
    }
}
