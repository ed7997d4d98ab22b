package io.sluice.scan;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** An open {@link Input} that several threads read by position. */
public interface ByteSource extends Closeable {
    /** The {@link #length} of a stream. */
    long UNKNOWN = Long.MAX_VALUE;

    /** The number of bytes, or {@link #UNKNOWN}. Only a source that knows it can jump ahead cheaply. */
    long length();

    /** Reads {@code length} bytes, or as many as there are before the end, and returns how many. */
    int read(long position, byte[] into, int offset, int length) throws IOException;

    /** Promises that nothing before a position will be read again, so that a stream can forget it. */
    default void discardBefore(long position) {}

    static ByteSource of(Path file) throws IOException {
        return new FileSource(file);
    }

    /** For bytes that come only in order, such as from a decompressor. Closing the source closes the stream. */
    static ByteSource of(InputStream stream) {
        return new StreamSource(stream);
    }
}
