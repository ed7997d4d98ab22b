package io.sluice.catalog.scan;

import io.sluice.error.SluiceException;
import io.sluice.profile.ColumnProfile;
import io.sluice.scan.CsvScan;
import java.util.List;

/** One open file of a running scan. */
final class FileRead implements AutoCloseable {
    final FilePlan plan;
    final CsvScan chunks;
    /** Whether every row of the unproved columns is converted, so that reaching the end proves them. */
    final boolean proves;

    private final List<TableFile> allFiles;
    private volatile boolean sawBadValue;

    /** Opens one of a scan's files. */
    FileRead(TableFile file, List<ScanColumn> read, boolean proves, List<TableFile> allFiles) {
        plan = new FilePlan(file, read);
        this.proves = proves;
        this.allFiles = allFiles;
        try {
            chunks = file.open(plan.countsLines);
        } catch (SluiceException e) {
            throw file.explain(e);
        }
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
        chunks.close();
    }
}
