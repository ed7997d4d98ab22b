package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.cache.Visit;
import io.sluice.catalog.scan.TableScan.Request;
import io.sluice.error.SluiceException;
import io.sluice.exec.Cursor;
import io.sluice.exec.Execution;
import io.sluice.exec.Limit;
import io.sluice.exec.Source;
import io.sluice.scan.CsvScan;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Deals out the morsels of a table's files. A large file is shared: each chunk is a morsel, and an empty one after them
 * marks its end. A small file, or a compressed one among others, is a single morsel that its cursor opens for itself.
 */
final class ScanSource implements Source {
    final Request request;
    final Execution execution;
    final ScanLog log;

    private final List<TableFile> files;
    private final Set<FileRead> open = ConcurrentHashMap.newKeySet();
    private final Queue<Rereader> rereaders = new ConcurrentLinkedQueue<>();
    private final Runnable release;

    /** Null if no file may be cached. */
    private final @Nullable Visit visit;

    /** The only file, if it is replayed. Its search comes first, since it tells how many threads have work. */
    private final @Nullable FileRead searched;

    // Guarded by this.
    private int nextFile;
    private long nextMorsel;
    private @Nullable FileRead shared;
    private boolean closed;

    ScanSource(Request request, Execution execution) {
        this.request = request;
        this.execution = execution;
        files = request.files();
        log = new ScanLog(execution, request.limit(), request.warns(), this::close);
        visit = newVisit();
        searched = files.size() == 1 && files.get(0).isCacheable() ? tryReplay(files.get(0)) : null;
        release = files.size() > 1 ? files.get(0).stored().hold() : () -> {};
    }

    @Override
    public Cursor newCursor() {
        return new ScanCursor(this);
    }

    @Override
    public int parallelism() {
        long chunks = searched != null
                ? requireNonNull(searched.replay).parallelism()
                : files.stream().mapToLong(TableFile::estimateChunks).sum();
        int threads = files.isEmpty() ? 0 : files.get(0).settings().threads();
        return (int) Math.max(1, Math.min(chunks, threads > 0 ? threads : Integer.MAX_VALUE));
    }

    /** Gives a cursor the next morsel, and returns its number or {@link Cursor#END}. */
    synchronized long claim(ScanCursor cursor) {
        if (shared == null) {
            if (nextFile == files.size()) {
                return Cursor.END;
            }
            TableFile file = files.get(nextFile++);
            shared = isOneMorsel(file) ? null : tryOpen(file);
            if (shared == null) {
                cursor.takeFile(nextMorsel, file);
                return nextMorsel++;
            }
        }
        long chunk = shared.claim();
        cursor.takeChunk(nextMorsel, shared, chunk);
        if (chunk == CsvScan.END) {
            shared = null;
        }
        return nextMorsel++;
    }

    FileRead open(TableFile file) {
        if (searched != null) {
            return searched;
        }
        FilePlan plan = new FilePlan(file, request.read());
        Recording recording = null;
        if (visit != null && file.isCacheable()) {
            CachedColumns cached = CachedColumns.find(visit, plan);
            if (cached != null && cached.canReplay(plan)) {
                return new FileRead(plan, new Replay(cached, request));
            }
            recording = new Recording(visit, plan, cached);
        }
        FileRead read = new FileRead(plan, request.limit() == Limit.ALL, files, recording);
        open.add(read);
        return read;
    }

    /** One that is closed with the scan. */
    Rereader newRereader() {
        Rereader rereader = new Rereader(execution);
        rereaders.add(rereader);
        return rereader;
    }

    void close(FileRead read) {
        if (open.remove(read)) {
            read.close();
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            try {
                open.forEach(this::close);
                rereaders.forEach(Rereader::close);
            } finally {
                release.run();
            }
            log.close();
        }
    }

    /** By default the cache may take half of the memory that queries may. */
    private @Nullable Visit newVisit() {
        for (TableFile file : files) {
            if (file.isCacheable()) {
                return new Visit(
                        execution, file.settings().cacheBytes(execution.memory().limit() / 2));
            }
        }
        return null;
    }

    private @Nullable FileRead tryReplay(TableFile file) {
        FilePlan plan = new FilePlan(file, request.read());
        CachedColumns cached = CachedColumns.find(requireNonNull(visit), plan);
        return cached != null && cached.canReplay(plan) ? new FileRead(plan, new Replay(cached, request)) : null;
    }

    private boolean isOneMorsel(TableFile file) {
        return file.estimateChunks() <= 1
                || (file.stored().isStream() && files.size() >= execution.threads() && request.limit() == Limit.ALL);
    }

    /** A file that does not open is left to a cursor, which then fails in its turn. */
    private @Nullable FileRead tryOpen(TableFile file) {
        try {
            return open(file);
        } catch (SluiceException e) {
            return null;
        }
    }
}
