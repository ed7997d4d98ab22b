package io.sluice.scan;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;

/** An open {@link Input} that several threads read by position. */
public interface ByteSource extends Closeable {
    /** The {@link #length} of a stream. */
    long UNKNOWN = Long.MAX_VALUE;

    /** The number of bytes, or {@link #UNKNOWN}. Only a source of known length can skip ahead cheaply. */
    long length();

    /** Reads {@code length} bytes, or as many as there are before the end, and returns how many. */
    int read(long position, byte[] into, int offset, int length) throws IOException;

    /** Promises that nothing before a position will be read again, so that a stream can forget it. */
    default void discardBefore(long position) {}

    /** Reads the source in order from an offset. Closing the stream leaves the source open. */
    default InputStream streamFrom(long start) {
        return new InputStream() {
            private long position = start;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = ByteSource.this.read(position, into, offset, length);
                position += read;
                return read == 0 && length > 0 ? -1 : read;
            }
        };
    }

    /** Wraps a file of a known length. Closing the source closes the channel. */
    static ByteSource of(FileChannel channel, long length) {
        return new FileSource(channel, length);
    }

    /** Wraps bytes that come only in order, such as from a decompressor. Closing the source closes the stream. */
    static ByteSource of(InputStream stream) {
        return new StreamSource(stream);
    }
}
