package io.sluice.catalog.scan;

import io.sluice.catalog.cache.CachedFile;
import io.sluice.catalog.cache.Chunks;
import io.sluice.scan.ByteSource;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one whole scan of a file met, chunk by chunk: enough to answer for a chunk unread, or to read it alone. */
final class ChunkMap extends CachedFile {
    private static final int BYTES_PER_FILE = 600;
    private static final int BYTES_PER_CHUNK = 64;

    /** A chunk that trails more skipped bytes than this is not read on its own. */
    private static final int LONGEST_CHUNK = 1 << 28;

    /** Whether a chunk can be read without those before it. */
    final boolean seekable;

    /** The chunks that have damaged rows. */
    final BitSet damaged = new BitSet();

    /** For each chunk, the rows that were fetched singly. Threads may lose each other's counts, which is harmless. */
    final int[] rowsFetched;

    private final List<Known> known;
    private final long[] starts;

    /**
     * One chunk.
     *
     * @param start the offset of the first row that the scanner gave, if it gave any
     * @param parsed how many it gave
     * @param misfits those that do not count, or null if all do
     */
    record Known(
            long start,
            int parsed,
            @Nullable BitSet misfits,
            @Nullable Tally tally) {
        int size() {
            return misfits == null ? parsed : parsed - misfits.cardinality();
        }
    }

    ChunkMap(TableFile file, List<Known> known) {
        super(
                file.cacheKey(),
                file.guess(),
                new Chunks(known.stream().mapToInt(Known::size).toArray()));
        this.known = known;
        rowsFetched = new int[known.size()];
        starts = new long[known.size() + 1];
        starts[known.size()] = file.profile().layout().end();
        long longest = 0;
        for (int chunk = known.size() - 1; chunk >= 0; chunk--) {
            starts[chunk] = known.get(chunk).parsed > 0 ? known.get(chunk).start : starts[chunk + 1];
            longest = Math.max(longest, starts[chunk + 1] - starts[chunk]);
            damaged.set(chunk, known.get(chunk).tally != null);
        }
        seekable = starts[known.size()] != ByteSource.UNKNOWN && longest <= LONGEST_CHUNK;
    }

    Known get(int chunk) {
        return known.get(chunk);
    }

    long start(int chunk) {
        return starts[chunk];
    }

    /** Where the next row starts. What lies between the chunk's last row and there is skipped in any reading. */
    long end(int chunk) {
        return starts[chunk + 1];
    }

    @Override
    protected long ownBytes() {
        long bytes = BYTES_PER_FILE;
        for (Known chunk : known) {
            bytes += BYTES_PER_CHUNK;
            bytes += chunk.misfits == null ? 0 : chunk.misfits.size() / Byte.SIZE;
            bytes += chunk.tally == null ? 0 : chunk.tally.bytes();
        }
        return bytes;
    }
}
