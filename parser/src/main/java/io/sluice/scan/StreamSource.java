package io.sluice.scan;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serves reads by position from a stream, by keeping a sliding window of its pages in memory. */
final class StreamSource implements ByteSource {
    private static final int PAGE = 1 << 16;

    private final InputStream stream;
    private final List<byte[]> pages = new ArrayList<>();
    private final Deque<byte[]> freePages = new ArrayDeque<>();
    /**
     * The first offset that may still be read. It is volatile, so that setting it need not wait for another thread's
     * read.
     */
    private volatile long firstNeeded;

    private long windowStart;
    private long windowEnd;
    private boolean ended;
    private @Nullable IOException failure;

    StreamSource(InputStream stream) {
        this.stream = stream;
    }

    @Override
    public long length() {
        return UNKNOWN;
    }

    @Override
    public synchronized int read(long position, byte[] into, int offset, int length) throws IOException {
        while (!ended && windowEnd < position + length) {
            readPage();
        }
        int available = Math.clamp(windowEnd - position, 0, length);
        int done = 0;
        while (done < available) {
            long inWindow = position + done - windowStart;
            int inPage = (int) (inWindow % PAGE);
            int step = Math.min(available - done, PAGE - inPage);
            System.arraycopy(pages.get((int) (inWindow / PAGE)), inPage, into, offset + done, step);
            done += step;
        }
        return available;
    }

    @Override
    public void discardBefore(long position) {
        firstNeeded = position;
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    private void readPage() throws IOException {
        // A stream that has failed may skip bytes if it is read again, so every later reader gets the same failure.
        if (failure != null) {
            throw failure;
        }
        while (!pages.isEmpty() && windowStart + PAGE <= firstNeeded) {
            freePages.add(pages.removeFirst());
            windowStart += PAGE;
        }
        byte[] page = freePages.isEmpty() ? new byte[PAGE] : freePages.remove();
        try {
            int read = stream.readNBytes(page, 0, PAGE);
            pages.add(page);
            windowEnd += read;
            ended = read < PAGE;
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }
}
