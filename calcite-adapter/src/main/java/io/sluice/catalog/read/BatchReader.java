package io.sluice.catalog.read;

import io.sluice.column.Batch;
import io.sluice.scan.CsvScan;
import org.jspecify.annotations.Nullable;

/** Reads one {@link Split}, chunk by chunk. The threads of a scan share it, and each brings its own buffers. */
public interface BatchReader extends AutoCloseable {
    /** What {@link #claim} returns when no chunk is left. */
    long END = CsvScan.END;

    /**
     * The rows of one chunk that pass the scan's filter, possibly none. They last until the buffers are used again.
     *
     * @param damage the chunk's damaged rows, if it has any
     */
    record ChunkRows(Batch batch, @Nullable Tally damage) {}

    Split split();

    /** The most threads that could have work. */
    long parallelism();

    /** Takes the next chunk and returns its number. The caller must read it at once, since the next may wait for it. */
    long claim();

    ChunkRows read(long chunk, ReadBuffers buffers);

    /**
     * Called once, after the last chunk that the scan needs, even if the reader has been closed. Throws if the file has
     * changed beneath the reader.
     *
     * @param whole whether every chunk was read
     */
    void finish(boolean whole);

    /** Lets go of the file. It may be called twice. */
    @Override
    void close();
}
