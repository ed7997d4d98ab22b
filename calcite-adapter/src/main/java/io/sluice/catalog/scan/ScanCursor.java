package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.read.BatchReader;
import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.ReadBuffers;
import io.sluice.catalog.read.Tally;
import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.streaming.ProjectedBatch;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thread's share of a scan. It reads the chunks of the morsels that it claims, and enters them in the log. */
final class ScanCursor implements MorselCursor {
    private final ScanSource source;
    private final ReadBuffers buffers;

    /** Null if the scan produces just the columns that it reads. */
    private final @Nullable ProjectedBatch output;

    private long morsel;

    /** The file that the morsel consists of; null if it is a chunk of a shared one. */
    private @Nullable CsvFile ownFile;

    private @Nullable BatchReader reader;
    private long chunk;
    private boolean ended;

    ScanCursor(ScanSource source) {
        this.source = source;
        List<DataType> types = source.request.readTypes();
        List<Integer> columns = source.request.output();
        buffers = new ReadBuffers(types, source.request.filter());
        output = columns.equals(IntStream.range(0, types.size()).boxed().toList())
                ? null
                : new ProjectedBatch(
                        columns.stream()
                                .<Expression>map(column -> new ColumnReference(column, types.get(column)))
                                .toList(),
                        types);
    }

    @Override
    public long claim() {
        return source.claim(this);
    }

    void takeFile(long morsel, CsvFile file) {
        this.morsel = morsel;
        ownFile = file;
        reader = null;
        ended = false;
    }

    void takeChunk(long morsel, BatchReader shared, long chunk) {
        this.morsel = morsel;
        ownFile = null;
        reader = shared;
        this.chunk = chunk;
        ended = false;
    }

    @Override
    public @Nullable Batch next() {
        if (reader == null) {
            reader = source.open(requireNonNull(ownFile));
            chunk = reader.claim();
        }
        while (!ended) {
            Batch batch = step(reader);
            if (batch != null && batch.size() > 0) {
                return output == null ? batch : output.over(batch);
            }
            source.execution.checkCancelled();
        }
        return null;
    }

    @Override
    public long bufferBytes() {
        return buffers.bytes();
    }

    private @Nullable Batch step(BatchReader from) {
        Batch batch = null;
        Tally damage = null;
        if (chunk != BatchReader.END) {
            BatchReader.ChunkRows rows = from.read(chunk, buffers);
            batch = rows.batch();
            damage = source.request.warns() ? rows.damage() : null;
        }
        if (ownFile != null) {
            chunk = from.claim();
            if (chunk == BatchReader.END) {
                source.close(from);
            }
        }
        boolean endOfFile = chunk == BatchReader.END;
        ended = ownFile == null || endOfFile;
        source.log.add(morsel, new ScanLog.Part(from, batch == null ? 0 : batch.size(), damage, ended, endOfFile));
        return batch;
    }
}
