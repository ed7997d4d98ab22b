package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Decompressed bytes, which are refused once they are out of all proportion to those on disk. */
final class ExpandedStream extends FilterInputStream {
    /** About twice what deflate can reach, so that one layer of gzip or zip never passes it. */
    private static final int MOST_RATIO = 2000;

    private static final long ALWAYS_ALLOWED = 1 << 28;

    private final String name;
    private long allowed;

    ExpandedStream(InputStream expanded, String name, long bytesOnDisk) {
        super(expanded);
        this.name = name;
        allowed = Math.max(ALWAYS_ALLOWED, bytesOnDisk * MOST_RATIO);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = in.read(into, offset, length);
        allowed -= Math.max(0, read);
        if (allowed < 0) {
            throw new SluiceException(
                    ErrorCode.LIMIT_EXCEEDED,
                    name + " expands to more than " + (ALWAYS_ALLOWED >> 20) + " MiB and " + MOST_RATIO
                            + " times its size, which is the limit. If that is as it should be, unpack it first.");
        }
        return read;
    }
}
