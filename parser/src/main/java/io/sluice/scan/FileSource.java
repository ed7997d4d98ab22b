package io.sluice.scan;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * Reads a file by position. It is not memory-mapped, because a mapped file stays locked on Windows, and crashes its
 * reader if it is truncated.
 */
final class FileSource implements ByteSource {
    /**
     * Reads are capped because the JDK keeps a native buffer for each thread, as large as that thread's largest read.
     */
    private static final int LARGEST_READ = 1 << 20;

    private final FileChannel channel;
    private final long length;

    FileSource(FileChannel channel, long length) {
        this.channel = channel;
        this.length = length;
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public int read(long position, byte[] into, int offset, int length) throws IOException {
        int done = 0;
        while (done < length) {
            int read = channel.read(
                    ByteBuffer.wrap(into, offset + done, Math.min(length - done, LARGEST_READ)), position + done);
            if (read < 0) {
                break;
            }
            done += read;
        }
        return done;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
