package io.sluice.column;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A movable window on the bytes of one string, followed by at least {@link Bytes#PADDING} readable bytes. */
public final class Slice {
    /** Holds a copy of a short string, which is stored inline in its view and has no buffer to point into. */
    final byte[] scratch = new byte[Views.MAX_INLINE + Bytes.PADDING];

    byte[] bytes = scratch;
    int offset;
    int length;

    public byte[] bytes() {
        return bytes;
    }

    public int offset() {
        return offset;
    }

    public int length() {
        return length;
    }

    public int end() {
        return offset + length;
    }

    @Override
    public String toString() {
        return new String(bytes, offset, length, UTF_8);
    }
}
