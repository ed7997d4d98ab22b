package io.sluice.catalog.cache;

import io.sluice.catalog.read.BatchReader;
import io.sluice.catalog.read.CsvReader;
import io.sluice.catalog.read.ReadBuffers;
import io.sluice.catalog.read.Split;
import io.sluice.column.Batch;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Wraps a file's reader and feeds the cache from it: with the places of the chunks at first, with values later. */
final class CachingReader implements BatchReader {
    private final ScanCache scan;
    private final CsvReader reader;
    private final boolean proved;
    private final Map<Long, CachedFile.ChunkInfo> chunks = new ConcurrentSkipListMap<>();

    /** Null if the cache does not know the file yet. */
    private final @Nullable CachedColumns cached;

    CachingReader(ScanCache scan, CsvReader reader, @Nullable CachedColumns cached) {
        this.scan = scan;
        this.reader = reader;
        this.cached = cached;
        proved = reader.split().isProved();
        if (cached != null) {
            cached.noteAll();
        }
    }

    @Override
    public Split split() {
        return reader.split();
    }

    @Override
    public long parallelism() {
        return reader.parallelism();
    }

    @Override
    public long claim() {
        return reader.claim();
    }

    @Override
    public ChunkRows read(long chunk, ReadBuffers buffers) {
        CsvReader.Parsed parsed = reader.parse(chunk, buffers);
        int rows = parsed.chunk().rowCount();
        long start = rows == 0 ? 0 : parsed.chunk().offset(0);
        if (cached == null) {
            chunks.put(chunk, new CachedFile.ChunkInfo(start, rows, parsed.misfits(), parsed.tally()));
        } else if (proved && parsed.rows().size() > 0 && chunk < cached.file.chunks.count()) {
            // Where a row is longer than a chunk, two scans may cut the file differently.
            CachedFile.ChunkInfo known = cached.file.info((int) chunk);
            if (known.start() == start && known.parsed() == rows) {
                keepValues(cached, (int) chunk, parsed.rows());
            }
        }
        return new ChunkRows(buffers.filter(parsed.rows()), parsed.tally());
    }

    @Override
    public void finish(boolean whole) {
        reader.finish(whole);
        if (whole && cached == null) {
            CachedFile file = new CachedFile(split().file(), List.copyOf(chunks.values()));
            if (scan.add(file)) {
                new CachedColumns(scan, file, split()).noteAll();
            }
        }
    }

    @Override
    public void close() {
        reader.close();
    }

    private static void keepValues(CachedColumns cached, int chunk, Batch rows) {
        for (int column = 0; column < rows.width(); column++) {
            ColumnUse use = cached.get(column);
            if (use != null && use.isWanted() && use.segment(chunk) == null) {
                use.keep(chunk, rows.column(column));
            }
        }
    }
}
