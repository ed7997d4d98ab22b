package io.sluice.catalog.read;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SelectedBatch;
import io.sluice.exec.Expression;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.streaming.Selector;
import io.sluice.scan.ChunkReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one thread of a scan reuses from chunk to chunk and from file to file. */
public final class ReadBuffers {
    final RowScreen screen = new RowScreen();
    final ChunkBatch allRows;
    final SelectedBatch goodRows;

    private final @Nullable Selector selector;

    /** Made when first needed, since an answer from the cache should not pay for it. */
    private @Nullable ChunkReader chunkReader;

    public ReadBuffers(List<DataType> types, @Nullable Expression filter) {
        allRows = new ChunkBatch(types);
        goodRows = new SelectedBatch(types);
        selector = filter == null ? null : new Selector(filter, types);
    }

    /** Returns the rows that pass the scan's filter. */
    public Batch filter(Batch rows) {
        return selector == null || rows.size() == 0 ? rows : selector.apply(rows);
    }

    /** About the memory that they take, for the largest chunk so far. */
    public long bytes() {
        return chunkReader == null ? MorselCursor.USUAL_BUFFER_BYTES : chunkReader.bufferBytes(allRows.width());
    }

    ChunkReader chunkReader() {
        if (chunkReader == null) {
            chunkReader = new ChunkReader();
        }
        return chunkReader;
    }
}
