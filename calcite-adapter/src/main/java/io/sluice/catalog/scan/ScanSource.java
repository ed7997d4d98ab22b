package io.sluice.catalog.scan;

import io.sluice.catalog.cache.ScanCache;
import io.sluice.catalog.read.BatchReader;
import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.CsvReader;
import io.sluice.catalog.read.RevisionNeeded;
import io.sluice.catalog.read.Split;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Source;
import io.sluice.exec.streaming.Limit;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Deals out the morsels of a table's files. A large file is shared: each chunk is a morsel, and an empty one after them
 * marks its end. A small file, or a compressed one among others, is a single morsel that its cursor opens for itself.
 */
final class ScanSource implements Source {
    final ScanRequest request;
    final Execution execution;
    final ScanLog log;

    private final List<CsvFile> files;
    private final ScanCache cache;
    private final OpenFiles held = new OpenFiles();
    private final Set<BatchReader> open = ConcurrentHashMap.newKeySet();

    /** The reader of a table of one file. It is opened first, since a search of the cache leaves fewer threads work. */
    private final @Nullable BatchReader only;

    // Guarded by this.
    private int nextFile;
    private long nextMorsel;
    private @Nullable BatchReader shared;
    private boolean closed;

    ScanSource(ScanRequest request, Execution execution) {
        this.request = request;
        this.execution = execution;
        files = request.files();
        log = new ScanLog(execution, request.limit(), request.warns(), this::close);
        cache = new ScanCache(request.cache(), execution, request.readTypes(), request.filter(), request.top());
        try {
            held.hold(files);
            only = files.size() == 1 ? tryOpen(files.getFirst()) : null;
        } catch (RuntimeException e) {
            held.close();
            throw e;
        }
    }

    @Override
    public MorselCursor newCursor() {
        return new ScanCursor(this);
    }

    @Override
    public int parallelism() {
        long chunks = only != null
                ? only.parallelism()
                : files.stream().mapToLong(CsvFile::estimateChunks).sum();
        int threads = files.isEmpty() ? 0 : files.getFirst().settings().threads();
        return Math.clamp(chunks, 1, threads > 0 ? threads : Integer.MAX_VALUE);
    }

    /** Gives a cursor the next morsel, and returns its number or {@link MorselCursor#END}. */
    synchronized long claim(ScanCursor cursor) {
        if (shared == null) {
            if (nextFile == files.size()) {
                return MorselCursor.END;
            }
            CsvFile file = files.get(nextFile++);
            shared = isOneMorsel(file) ? null : tryOpen(file);
            if (shared == null) {
                cursor.takeFile(nextMorsel, file);
                return nextMorsel++;
            }
        }
        long chunk = shared.claim();
        cursor.takeChunk(nextMorsel, shared, chunk);
        if (chunk == BatchReader.END) {
            shared = null;
        }
        return nextMorsel++;
    }

    BatchReader open(CsvFile file) {
        if (only != null) {
            return only;
        } else if (request.purpose() == ScanRequest.Purpose.CHECK) {
            Set<CsvFile> undecided = request.couldReinterpret(List.of(file));
            if (!undecided.isEmpty()) {
                throw new RevisionNeeded(List.copyOf(undecided));
            }
        }
        Split split = request.split(file);
        BatchReader reader = cache.open(
                split,
                () -> new CsvReader(
                        split, execution, request.limit() == Limit.ALL, request.warns() && file.isStrict()));
        open.add(reader);
        return reader;
    }

    void close(BatchReader reader) {
        if (open.remove(reader)) {
            reader.close();
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            try (held) {
                open.forEach(this::close);
                log.close();
            }
        }
    }

    private boolean isOneMorsel(CsvFile file) {
        return file.estimateChunks() <= 1
                || (file.stored().isStream() && files.size() >= execution.threads() && request.limit() == Limit.ALL);
    }

    /** A file that does not open is left to a cursor, which then fails in its turn. */
    private @Nullable BatchReader tryOpen(CsvFile file) {
        try {
            return open(file);
        } catch (SluiceException | RevisionNeeded _) {
            return null;
        }
    }
}
