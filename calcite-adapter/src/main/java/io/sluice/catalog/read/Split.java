package io.sluice.catalog.read;

import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.profile.ColumnProfile;
import io.sluice.value.format.ColumnFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file's part of a scan: how the scan's columns are made from the file, and what must be checked in its rows. */
public final class Split {
    private final CsvFile file;
    private final TypeProof proof;

    /** All files of the scan. */
    private final List<CsvFile> siblings;

    /** One for each column that the scan reads. */
    final Origin[] origins;
    /** The scan's columns whose formats are not yet known to fit all rows. */
    final List<Integer> unproved = new ArrayList<>();
    /** The file's columns with a declared type that some row may not fit, whether the scan reads them or not. */
    final List<ColumnProfile> declared = new ArrayList<>();

    final boolean countsLines;

    /** What gives a column its values. */
    sealed interface Origin {}

    record Converted(ColumnProfile column, ColumnFormat format) implements Origin {}

    /** One value for all rows, in a vector of one row. */
    record Repeated(Vector value) implements Origin {}

    record LineNumber() implements Origin {}

    public Split(CsvFile file, List<ScanColumn> read, List<CsvFile> siblings) {
        this.file = file;
        this.siblings = siblings;
        proof = file.prover().proof();
        origins = new Origin[read.size()];
        boolean lines = false;
        for (int index = 0; index < origins.length; index++) {
            origins[index] = originOf(read.get(index));
            lines |= origins[index] instanceof LineNumber;
            if (origins[index] instanceof Converted converted && isUnproved(converted)) {
                unproved.add(index);
            }
        }
        countsLines = lines;
        for (ColumnProfile column : file.profile().columns()) {
            if (column.declared() && !column.type().isText() && !proof.fits(column, column.format())) {
                declared.add(column);
            }
        }
    }

    public CsvFile file() {
        return file;
    }

    /** The number of columns that the scan reads. */
    public int width() {
        return origins.length;
    }

    /** Whether a column can only be made by reading the file from the top. */
    public boolean isLineNumber(int column) {
        return origins[column] instanceof LineNumber;
    }

    /** Whether no row can overturn the types. */
    public boolean isProved() {
        return proof instanceof TypeProof.Scanned
                && unproved.isEmpty()
                && declared.stream().allMatch(ColumnProfile::proved);
    }

    /** Whether reading all rows could fail to show that a guess is wrong, as when a column was empty in the sample. */
    public boolean needsEvidence() {
        return unproved.stream().anyMatch(index -> !((Converted) origins[index]).column.settled())
                || declared.stream().anyMatch(column -> !column.proved() && !column.settled());
    }

    /** What the cache calls a column's values as they are read here, or null if it has one value throughout. */
    public @Nullable Object cacheKey(int column) {
        if (origins[column] instanceof Converted converted) {
            // Within one type, the other files of a table can still change the decimal mark or the order of dates.
            return List.of(converted.column.field(), converted.format.type(), converted.format.description());
        }
        return origins[column] instanceof LineNumber ? "lines" : null;
    }

    /** Returns what to throw for a value that its format does not take. */
    RuntimeException misfit() {
        file.stored().checkUnchanged();
        if (isProved() || file.hasFinalTypes()) {
            return file.stored().changed();
        }
        // The other files probably need the same revision, and starting the statement again for each would take too
        // long.
        return new RevisionNeeded(siblings.stream()
                .filter(sibling -> sibling.failure() == null && !sibling.hasFinalTypes())
                .toList());
    }

    private boolean isUnproved(Converted converted) {
        ColumnProfile column = converted.column;
        // A column that another file has made text stays text, whatever type this file turns out to have.
        boolean madeText = converted.format.type().isText() && !column.type().isText();
        return !column.proved() && !(column.settled() && (madeText || proof.fits(column, converted.format)));
    }

    private Origin originOf(ScanColumn column) {
        if (column instanceof ScanColumn.PerFile perFile) {
            return repeated(column, perFile.value().apply(file));
        } else if (column instanceof ScanColumn.Data data) {
            ColumnProfile own = data.byFile().get(file);
            return own == null ? repeated(column, null) : new Converted(own, own.formatAs(column.type()));
        }
        return new LineNumber();
    }

    private static Origin repeated(ScanColumn column, @Nullable Object value) {
        return new Repeated(Values.vectorOf(column.type(), Collections.singletonList(value)));
    }
}
