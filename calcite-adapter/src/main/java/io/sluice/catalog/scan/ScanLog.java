package io.sluice.catalog.scan;

import io.sluice.catalog.read.BatchReader;
import io.sluice.catalog.read.Tally;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.profile.Note;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Replays in row order what the threads of a scan have read, whichever finished first. So it knows when a file is done,
 * and its warnings do not depend on timing or on how far threads read past a limit.
 */
final class ScanLog {
    private static final int MOST_FILES_NAMED = 20;

    private final Execution execution;
    private final long limit;
    private final boolean warns;
    private final Consumer<BatchReader> closer;
    private final Map<Long, Part> waiting = new HashMap<>();

    private long nextMorsel;
    private long rows;
    private @Nullable BatchReader current;
    private Tally tally = new Tally();
    private boolean currentIsCounted;
    private int filesWithWarnings;
    private boolean stopped;

    /**
     * Some chunks of one morsel.
     *
     * @param rows those that passed the filter
     */
    record Part(BatchReader reader, long rows, @Nullable Tally tally, boolean endOfMorsel, boolean endOfFile) {
        Part followedBy(Part later) {
            if (tally != null && later.tally != null) {
                tally.add(later.tally);
            }
            return new Part(
                    reader, rows + later.rows, tally == null ? later.tally : tally, later.endOfMorsel, later.endOfFile);
        }
    }

    ScanLog(Execution execution, long limit, boolean warns, Consumer<BatchReader> closer) {
        this.execution = execution;
        this.limit = limit;
        this.warns = warns;
        this.closer = closer;
    }

    synchronized void add(long morsel, Part part) {
        waiting.merge(morsel, part, Part::followedBy);
        for (Part next = waiting.remove(nextMorsel); next != null && !stopped; next = waiting.remove(nextMorsel)) {
            // Stays set if taking the part fails.
            stopped = true;
            take(next);
            stopped = rows >= limit;
        }
    }

    /** Tells of the rows read so far, unless the run has been given up. */
    synchronized void close() {
        if (!stopped && current != null && !tally.isEmpty()) {
            try {
                execution.checkCancelled();
            } catch (SluiceException givenUp) {
                return;
            }
            report(current, false);
        }
        if (filesWithWarnings > MOST_FILES_NAMED) {
            execution.warn((filesWithWarnings - MOST_FILES_NAMED)
                    + " more files had skipped lines or damaged rows. See sluice.files and sluice.bad_rows.");
        }
    }

    private void take(Part part) {
        BatchReader reader = part.reader;
        if (current == null) {
            current = reader;
            currentIsCounted = false;
            reportNotes(reader);
        }
        if (part.tally != null) {
            tally.add(part.tally);
        }
        rows += part.rows;
        nextMorsel += part.endOfMorsel ? 1 : 0;
        if (part.endOfFile) {
            closer.accept(reader);
            reader.finish(true);
            // The footer of a stream is known only now.
            reportNotes(reader);
            report(reader, true);
            current = null;
        } else if (rows >= limit) {
            reader.finish(false);
            report(reader, false);
        }
    }

    private void reportNotes(BatchReader reader) {
        for (Note note : reader.split().file().profile().notes()) {
            if (warns && reader.split().file().isStrict()) {
                throw new SluiceException(
                        ErrorCode.MALFORMED_FILE, note.message() + "\nThis is an error because strict=true.");
            } else if (mayName()) {
                execution.warn(note.message());
            }
        }
    }

    private void report(BatchReader reader, boolean wholeFile) {
        if (!tally.isEmpty()) {
            if (mayName()) {
                tally.warnings(reader.split().file(), wholeFile).forEach(execution::warn);
            }
            tally = new Tally();
        }
    }

    /** Counts the current file among those with warnings, and returns whether it is one of the first. */
    private boolean mayName() {
        if (warns && !currentIsCounted) {
            currentIsCounted = true;
            filesWithWarnings++;
        }
        return warns && filesWithWarnings <= MOST_FILES_NAMED;
    }
}
