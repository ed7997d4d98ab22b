package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.error.SluiceException;
import io.sluice.profile.ColumnProfile;
import io.sluice.scan.Chunk;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file of a running scan. It is either read from the top, or replayed from the cache. */
final class FileRead implements AutoCloseable {
    /** Looking at the file's version after every chunk would slow a fast scan. */
    private static final long CHECK_NANOS = 5_000_000;

    final FilePlan plan;
    final @Nullable Replay replay;
    final @Nullable Recording recording;

    /** Whether every row of the unproved columns is converted, so that reaching the end proves them. */
    final boolean proves;

    private final @Nullable CsvScan chunks;
    private final List<TableFile> allFiles;
    private volatile boolean sawBadValue;
    private volatile long checked = System.nanoTime();

    /** Opens one of a scan's files. */
    FileRead(FilePlan plan, boolean proves, List<TableFile> allFiles, @Nullable Recording recording) {
        this.plan = plan;
        this.proves = proves;
        this.allFiles = allFiles;
        this.recording = recording;
        replay = null;
        try {
            chunks = plan.file.open(plan.countsLines);
        } catch (SluiceException e) {
            throw plan.file.explain(e);
        }
    }

    /** Opens nothing. The plan is proved. */
    FileRead(FilePlan plan, Replay replay) {
        this.plan = plan;
        this.replay = replay;
        proves = false;
        allFiles = List.of(plan.file);
        recording = null;
        chunks = null;
    }

    /** The next chunk, or {@link CsvScan#END}. */
    long claim() {
        return replay != null ? replay.claim() : requireNonNull(chunks).claim();
    }

    /** Reads a chunk that was just claimed, of a file that is not replayed. */
    Chunk read(ChunkReader reader, long chunk) {
        Chunk rows = reader.read(requireNonNull(chunks), chunk);
        long now = System.nanoTime();
        if (now - checked > CHECK_NANOS) {
            // Whoever reads one page now and one later may never reach the check at the end.
            plan.file.stored().checkUnchanged();
            checked = now;
        }
        return rows;
    }

    /** What to throw for a value that its guessed format does not take. */
    RuntimeException misfit() {
        plan.file.stored().checkUnchanged();
        if (plan.guess.isAllProved()) {
            return plan.file.stored().changed();
        }
        // Its neighbours are likely to be alike, and one revision for each would be too many.
        for (TableFile file : allFiles) {
            if (file.failure() == null) {
                file.guess().doubtTypes();
            }
        }
        return new WrongGuess(plan.file.stored().path());
    }

    void noteBadValue() {
        sawBadValue = true;
    }

    /** Records what was shown, once every chunk has been read. */
    void finish() {
        plan.file.stored().checkUnchanged();
        if (replay != null) {
            return;
        } else if (recording != null) {
            recording.finish();
        }
        Guess guess = plan.guess;
        guess.noteReadThrough();
        if (proves) {
            for (int index : plan.unproved) {
                FilePlan.Converted converted = (FilePlan.Converted) plan.origins[index];
                guess.noteFit(converted.column(), converted.format());
            }
        }
        for (ColumnProfile column : plan.declared) {
            if (!sawBadValue || !column.proved()) {
                guess.noteFit(column, column.format());
            }
        }
    }

    @Override
    public void close() {
        if (chunks != null) {
            chunks.close();
        }
    }
}
