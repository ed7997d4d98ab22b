package io.sluice.catalog.scan;

import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.profile.ColumnProfile;
import io.sluice.value.ColumnFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a scan's columns are made from one file, and what must be checked in every row of it. */
final class FilePlan {
    final TableFile file;
    final Guess guess;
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

    /** The vector has one row. */
    record Repeated(Vector value) implements Origin {}

    record LineNumber() implements Origin {}

    FilePlan(TableFile file, List<ScanColumn> read) {
        this.file = file;
        guess = file.guess();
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
        for (ColumnProfile column : guess.profile().columns()) {
            if (column.declared() && !column.type().isText() && !guess.fits(column, column.format())) {
                declared.add(column);
            }
        }
    }

    /** Whether no row can overturn the plan. */
    boolean isProved() {
        return guess.isReadThrough() && unproved.isEmpty() && declared.stream().allMatch(ColumnProfile::proved);
    }

    /** Whether reading all rows could fail to show that a guess is wrong, as when a column was empty in the sample. */
    boolean needsEvidence() {
        return unproved.stream().anyMatch(index -> !((Converted) origins[index]).column.settled())
                || declared.stream().anyMatch(column -> !column.proved() && !column.settled());
    }

    /** What the cache calls a column's values, under this guess; null for one value throughout. */
    @Nullable
    Object cacheKey(int column) {
        if (origins[column] instanceof Converted converted) {
            // Within one type, the other files of a table can still change the decimal mark or the order of dates.
            return List.of(converted.column.field(), converted.format.type(), converted.format.description());
        }
        return origins[column] instanceof LineNumber ? "lines" : null;
    }

    private boolean isUnproved(Converted converted) {
        ColumnProfile column = converted.column;
        // What other files make text stays text, however this one widens.
        boolean madeText = converted.format.type().isText() && !column.type().isText();
        return !column.proved() && !(column.settled() && (madeText || guess.fits(column, converted.format)));
    }

    private Origin originOf(ScanColumn column) {
        if (column instanceof ScanColumn.PerFile perFile) {
            return repeated(column, perFile.value().apply(file));
        } else if (column instanceof ScanColumn.Line) {
            return new LineNumber();
        }
        ColumnProfile own = ((ScanColumn.Data) column).byFile().get(file);
        if (own == null) {
            return repeated(column, null);
        }
        return new Converted(own, own.type().equals(column.type()) ? own.format() : own.formatAs(column.type()));
    }

    private static Origin repeated(ScanColumn column, @Nullable Object value) {
        return new Repeated(Values.vectorOf(column.type(), Collections.singletonList(value)));
    }
}
