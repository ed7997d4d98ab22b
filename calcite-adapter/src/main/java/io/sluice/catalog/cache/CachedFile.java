package io.sluice.catalog.cache;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.Tally;
import io.sluice.column.SortKey;
import io.sluice.scan.ByteSource;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What one whole scan of a file met, chunk by chunk. It is enough to answer for a chunk unread, or to read it alone. */
final class CachedFile extends Entry {
    private static final int BYTES_PER_FILE = 600;
    private static final int BYTES_PER_CHUNK = 64;

    /** A chunk that trails more skipped bytes than this is not read on its own. */
    private static final int LONGEST_CHUNK = 1 << 28;

    /** Files with equal keys and different versions take each other's place. */
    final Object key;

    final Object version;
    final Chunks chunks;

    /** Only the cache changes it. */
    final Map<Object, CachedColumn> columns = new ConcurrentHashMap<>();

    /** Whether a chunk can be read without those before it. */
    final boolean seekable;

    /** The chunks that have damaged rows. */
    final BitSet damaged = new BitSet();

    /** For each chunk, the rows that were fetched singly. Threads may lose each other's counts, which is harmless. */
    final int[] rowsFetched;

    private final List<ChunkInfo> infos;
    private final long[] starts;

    /**
     * One chunk.
     *
     * @param start the offset of the first row that the scanner gave, if it gave any
     * @param parsed how many rows it gave
     * @param misfits those that do not count, or null if all do
     */
    record ChunkInfo(
            long start,
            int parsed,
            @Nullable BitSet misfits,
            @Nullable Tally tally) {
        int size() {
            return misfits == null ? parsed : parsed - misfits.cardinality();
        }
    }

    CachedFile(CsvFile file, List<ChunkInfo> infos) {
        this.infos = infos;
        key = keyOf(file);
        version = file.sharedProfile();
        chunks = new Chunks(infos.stream().mapToInt(ChunkInfo::size).toArray());
        rowsFetched = new int[infos.size()];
        starts = new long[infos.size() + 1];
        starts[infos.size()] = file.profile().layout().end();
        long longest = 0;
        for (int chunk = infos.size() - 1; chunk >= 0; chunk--) {
            starts[chunk] = infos.get(chunk).parsed > 0 ? infos.get(chunk).start : starts[chunk + 1];
            longest = Math.max(longest, starts[chunk + 1] - starts[chunk]);
            damaged.set(chunk, infos.get(chunk).tally != null);
        }
        seekable = starts[infos.size()] != ByteSource.UNKNOWN && longest <= LONGEST_CHUNK;
    }

    /** What decides a file's chunks and values, beside its version. */
    static Object keyOf(CsvFile file) {
        return List.of(
                file.stored().location(),
                file.stored().path(),
                file.options(),
                file.settings().chunkBytes());
    }

    ChunkInfo info(int chunk) {
        return infos.get(chunk);
    }

    long start(int chunk) {
        return starts[chunk];
    }

    /** Where the next row starts. What lies between the chunk's last row and there is skipped in any reading. */
    long end(int chunk) {
        return starts[chunk + 1];
    }

    /** Whether a column is known to stand in the file in a key's order. */
    boolean isSorted(Object column, SortKey key) {
        CachedColumn cached = columns.get(column);
        CachedColumn.Contents contents = cached == null ? null : cached.whole();
        ColumnOrder order = contents == null ? null : contents.order();
        return order != null
                && order.kind == (key.descending() ? ColumnOrder.Kind.DESCENDING : ColumnOrder.Kind.ASCENDING);
    }

    /** The heap that it takes without its columns. */
    long ownBytes() {
        long total = BYTES_PER_FILE;
        for (ChunkInfo chunk : infos) {
            total += BYTES_PER_CHUNK;
            total += chunk.misfits == null ? 0 : chunk.misfits.size() / Byte.SIZE;
            total += chunk.tally == null ? 0 : chunk.tally.bytes();
        }
        return total;
    }
}
