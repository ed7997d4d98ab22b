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

    private Views() {}

    public static int length(long head) {
        return (int) head;
    }

    public static boolean isInline(long head) {
        return (int) head <= MAX_INLINE;
    }

    /** The first four bytes as a number that orders as they do. */
    public static long orderedPrefix(long head) {
        return Long.reverseBytes(head) & 0xFFFFFFFFL;
    }

    static long head(byte[] padded, int offset, int length) {
        return (Bytes.getLong(padded, offset) & Bytes.firstBytes(Math.min(length, PREFIX))) << 32 | length;
    }

    /** The tail of a string of up to {@link #MAX_INLINE} bytes. */
    static long inlineTail(byte[] padded, int offset, int length) {
        return Bytes.getLong(padded, offset + PREFIX) & Bytes.firstBytes(Math.max(length - PREFIX, 0));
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
