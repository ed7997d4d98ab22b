package io.sluice.catalog.scan;

import io.sluice.catalog.cache.ColumnUse;
import io.sluice.catalog.cache.Visit;
import io.sluice.column.Batch;
import io.sluice.scan.Chunk;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Feeds the cache from a scan that reads a file from the top: with its chunks at first, with its values later. */
final class Recording {
    private final Visit visit;
    private final FilePlan plan;
    private final @Nullable CachedColumns cached;
    private final boolean proved;
    private final Map<Long, ChunkMap.Known> chunks = new ConcurrentSkipListMap<>();

    /** Takes what the cache has of the file, if anything. */
    Recording(Visit visit, FilePlan plan, @Nullable CachedColumns cached) {
        this.visit = visit;
        this.plan = plan;
        this.cached = cached;
        proved = plan.isProved();
        if (cached != null) {
            cached.noteAll();
        }
    }

    /** Takes a chunk that was just screened, and its rows that count. */
    void add(long number, Chunk chunk, RowScreen screen, @Nullable Tally tally, Batch rows) {
        long start = chunk.rowCount() == 0 ? 0 : chunk.offset(0);
        if (cached == null) {
            chunks.put(
                    number,
                    new ChunkMap.Known(
                            start, chunk.rowCount(), screen.copyOfMisfits(), tally == null ? null : tally.copy()));
        } else if (proved && rows.size() > 0 && number < cached.map.chunks().count()) {
            // Where a row is longer than a chunk, two scans may cut the file differently.
            ChunkMap.Known known = cached.map.get((int) number);
            if (known.start() == start && known.parsed() == chunk.rowCount()) {
                keepValues(cached, (int) number, rows);
            }
        }
    }

    /** Called once every chunk has been added, and the file is known not to have changed. */
    void finish() {
        if (cached == null) {
            ChunkMap map = new ChunkMap(plan.file, List.copyOf(chunks.values()));
            if (visit.add(map)) {
                new CachedColumns(visit, map, plan).noteAll();
            }
        }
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
