package io.sluice.scan;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the rows of a file, shared by the threads that read it. Each thread {@linkplain #claim claims} a chunk
 * and at once hands it to its own {@link ChunkReader}.
 *
 * <p>A chunk holds the records that end in its range of bytes. Its reader cannot know whether that range starts inside
 * quotes, so it starts a little early and splits on a guess. The chunk counts only if its predecessor's last record
 * ended where one of its own did: from such a place on, any two readings agree. Otherwise it is split again from the
 * right place. This class passes the end of the last record from each chunk to the next.
 */
public final class CsvScan implements AutoCloseable {
    /** What {@link #claim} returns when no chunk is left. */
    public static final long END = -1;

    /**
     * The default size of a chunk, which fits a second-level cache together with its field positions and the JDK's
     * copy.
     */
    public static final int USUAL_CHUNK = 1 << 18;

    private static final int LARGEST_CHUNK = 1 << 22;
    private static final int FEWEST_ROWS = 64;
    private static final int SPINS = 1 << 10;

    final Input input;
    final Layout layout;
    final ScanOptions options;
    final ByteSource source;
    /** The offset at which the rows end, if known. */
    final long end;

    /** How many bytes before its range a reader starts when it has to guess: the length of a few records. */
    final int overlap;

    private final int chunkBytes;
    private final AtomicLong claimed = new AtomicLong();
    private volatile Handover handover;

    /**
     * What one chunk hands to the next.
     *
     * @param chunk the chunk whose turn it is
     * @param recordEnd the offset of the last accepted record's line end
     * @param line the line that this line end belongs to, if lines are counted
     * @param finished whether the input has ended or failed
     */
    record Handover(
            long chunk,
            long recordEnd,
            long line,
            boolean finished,
            @Nullable Throwable failure) {}

    /** Opens the input. */
    public CsvScan(Input input, Layout layout, ScanOptions options) {
        this.input = input;
        this.layout = layout;
        this.options = options;
        long typical = layout.typicalRecordBytes();
        chunkBytes = options.chunkBytes() > 0
                ? options.chunkBytes()
                : Math.clamp(typical * FEWEST_ROWS, USUAL_CHUNK, LARGEST_CHUNK);
        overlap = (int) Math.min(chunkBytes / 2, Math.max(1024, typical * 4));
        long firstLine = options.countLines() ? Lines.at(input, layout.start()) : 0;
        handover = new Handover(0, layout.start() - 1, firstLine, false, null);
        try {
            source = input.open();
        } catch (IOException e) {
            throw input.failure(e);
        }
        end = Math.min(layout.end(), source.length());
    }

    /** The number of chunks, or a huge number if the input's length is unknown. */
    public long chunkCount() {
        return end <= layout.start() ? 0 : Math.ceilDiv(end - layout.start(), chunkBytes);
    }

    /**
     * Claims the next chunk and returns its number, from 0, or {@link #END}. The caller must read the chunk without
     * delay, because the next one waits for it.
     */
    public long claim() {
        if (handover.finished()) {
            return END;
        }
        long chunk = claimed.getAndIncrement();
        return chunk < chunkCount() ? chunk : END;
    }

    @Override
    public void close() {
        try {
            source.close();
        } catch (IOException e) {
            throw input.failure(e);
        }
    }

    /** Where a chunk's reader starts when it has to guess. */
    long guessedStart(long chunk) {
        return Math.max(layout.start(), layout.start() + chunk * chunkBytes - overlap);
    }

    long rangeEnd(long chunk) {
        return Math.min(end, layout.start() + (chunk + 1) * chunkBytes);
    }

    boolean isTurnOf(long chunk) {
        return handover.chunk() == chunk;
    }

    /** Waits for the previous chunk's handover. The wait is short, because that chunk is already being split. */
    Handover awaitTurn(long chunk) {
        for (int spin = 0; spin < SPINS && !isTurnOf(chunk); spin++) {
            Thread.onSpinWait();
        }
        if (!isTurnOf(chunk)) {
            block(chunk);
        }
        return handover;
    }

    synchronized void pass(Handover next) {
        source.discardBefore(Math.min(next.recordEnd(), guessedStart(next.chunk())));
        handover = next;
        notifyAll();
    }

    /**
     * Waits for a chunk's turn even if interrupted, because all later chunks would wait forever if this one gave up.
     */
    private synchronized void block(long chunk) {
        boolean interrupted = false;
        while (!isTurnOf(chunk)) {
            try {
                wait();
            } catch (InterruptedException _) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
