package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.scan.TableScan.Request;
import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SelectedBatch;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Cursor;
import io.sluice.exec.Expression;
import io.sluice.exec.ProjectedBatch;
import io.sluice.exec.Selector;
import io.sluice.scan.Chunk;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thread's share of a scan: reads a chunk, screens its rows, proves what is unproved, and filters. */
final class ScanCursor implements Cursor {
    private final ScanSource source;
    private final List<DataType> types;
    private final RowScreen screen = new RowScreen();
    private final ChunkBatch allRows;
    private final SelectedBatch goodRows;
    private final @Nullable Selector selector;
    private final @Nullable ProjectedBatch output;

    // Made when first needed, since a lookup should not pay for the buffers of a scan.
    private @Nullable ChunkReader reader;
    private @Nullable CachedFilter cachedFilter;

    private long morsel;
    /** The file that the morsel consists of; null if it is a chunk of a shared one. */
    private @Nullable TableFile ownFile;

    private @Nullable FileRead read;
    private long chunk;
    private boolean ended;

    ScanCursor(ScanSource source) {
        this.source = source;
        Request request = source.request;
        types = request.readTypes();
        allRows = new ChunkBatch(types);
        goodRows = new SelectedBatch(types);
        Expression filter = request.filter();
        selector = filter == null ? null : new Selector(filter, types);
        output =
                request.output().equals(IntStream.range(0, types.size()).boxed().toList())
                        ? null
                        : new ProjectedBatch(
                                request.output().stream()
                                        .<Expression>map(column -> new ColumnReference(column, types.get(column)))
                                        .toList(),
                                types);
    }

    @Override
    public long claim() {
        return source.claim(this);
    }

    void takeFile(long morsel, TableFile file) {
        this.morsel = morsel;
        ownFile = file;
        read = null;
        ended = false;
    }

    void takeChunk(long morsel, FileRead shared, long chunk) {
        this.morsel = morsel;
        ownFile = null;
        read = shared;
        this.chunk = chunk;
        ended = false;
    }

    @Override
    public @Nullable Batch next() {
        if (read == null) {
            read = source.open(requireNonNull(ownFile));
            chunk = read.claim();
        }
        while (!ended) {
            Batch batch = step(read);
            if (batch != null && batch.size() > 0) {
                return output == null ? batch : output.over(batch);
            }
            source.execution.checkCancelled();
        }
        return null;
    }

    @Override
    public long bufferBytes() {
        return reader == null ? USUAL_BUFFER_BYTES : reader.bufferBytes(types.size());
    }

    private @Nullable Batch step(FileRead file) {
        Batch batch = null;
        Tally tally = null;
        boolean endOfFile = chunk == CsvScan.END;
        Replay replay = file.replay;
        if (!endOfFile && replay != null) {
            cachedFilter = cachedFilter == null ? new CachedFilter(source, types) : cachedFilter;
            Tally known = replay.columns.map.get((int) chunk).tally();
            tally = known == null ? null : known.copy();
            batch = cachedFilter.apply(file, replay, (int) chunk);
        } else if (!endOfFile) {
            Chunk rows = parse(file);
            tally = screen(file, rows);
            batch = keptRows(file, rows);
            if (file.recording != null) {
                file.recording.add(chunk, rows, screen, tally, batch);
            }
            batch = selector == null || batch.size() == 0 ? batch : selector.apply(batch);
        }
        tally = source.request.warns() ? tally : null;
        if (ownFile != null) {
            chunk = file.claim();
            endOfFile = chunk == CsvScan.END;
            if (endOfFile) {
                source.close(file);
            }
        }
        ended = ownFile == null || endOfFile;
        source.log.add(morsel, new ScanLog.Part(file, batch == null ? 0 : batch.size(), tally, ended, endOfFile));
        return batch;
    }

    private Chunk parse(FileRead file) {
        reader = reader == null ? new ChunkReader() : reader;
        try {
            Chunk rows = file.read(reader, chunk);
            source.execution.countRows(rows.rowCount());
            return rows;
        } catch (SluiceException e) {
            // An interrupt shows as a closed channel.
            source.execution.checkCancelled();
            throw file.plan.file.explain(e);
        }
    }

    private @Nullable Tally screen(FileRead file, Chunk rows) {
        List<Damage> damages = screen.screen(file, rows);
        if (damages.isEmpty()) {
            return null;
        } else if (source.request.warns() && file.plan.file.isStrict()) {
            throw RowScreen.failure(file.plan.guess, damages.get(0), "Mend the row, or set %sstrict=false.");
        }
        Tally tally = new Tally();
        damages.forEach(tally::add);
        return tally;
    }

    /** The rows that passed the screen. */
    private Batch keptRows(FileRead file, Chunk rows) {
        int[] kept = screen.kept();
        allRows.over(file, rows);
        Batch batch = kept == null ? allRows : goodRows.select(allRows, kept, screen.keptCount());
        if (file.proves && batch.size() > 0) {
            for (int column : file.plan.unproved) {
                // Every row counts towards a type, a bad one too. The batch keeps the values for whoever asks next.
                allRows.column(column);
            }
        }
        return batch;
    }
}
