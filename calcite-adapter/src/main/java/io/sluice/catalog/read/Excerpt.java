package io.sluice.catalog.read;

import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import java.io.IOException;

/** Some stretches of an open file as a file of their own, with a line end after each. */
final class Excerpt implements Input, ByteSource {
    private final Input input;
    private final ByteSource whole;
    private final long[] starts;
    private final long[] ends;
    private final int stretches;
    private final long length;

    Excerpt(Input input, ByteSource whole, long[] starts, long[] ends, int stretches) {
        this.input = input;
        this.whole = whole;
        this.starts = starts;
        this.ends = ends;
        this.stretches = stretches;
        long total = 0;
        for (int stretch = 0; stretch < stretches; stretch++) {
            total += ends[stretch] - starts[stretch] + 1;
        }
        length = total;
    }

    @Override
    public String name() {
        return input.name();
    }

    @Override
    public ByteSource open() {
        return this;
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public int read(long position, byte[] into, int offset, int wanted) throws IOException {
        long toSkip = position;
        int done = 0;
        for (int stretch = 0; stretch < stretches && done < wanted; stretch++) {
            long left = ends[stretch] - starts[stretch] - toSkip;
            if (left >= 0) {
                int step = (int) Math.min(left, wanted - done);
                if (whole.read(starts[stretch] + toSkip, into, offset + done, step) < step) {
                    break;
                }
                done += step;
                if (done < wanted) {
                    into[offset + done++] = '\n';
                }
            }
            toSkip = Math.max(0, -left - 1);
        }
        return done;
    }

    /** The file stays open. */
    @Override
    public void close() {}
}
