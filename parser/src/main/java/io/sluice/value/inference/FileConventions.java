package io.sluice.value.inference;

import java.util.List;

/**
 * The conventions that a file's columns reveal, such as a decimal comma or day-first dates. They decide how to read a
 * column whose own values are ambiguous.
 */
public final class FileConventions {
    final String separator;
    boolean decimalPoint;
    boolean decimalComma;
    boolean dayFirst;
    boolean monthFirst;
    boolean bareNumbers;

    public FileConventions(String separator, List<ColumnEvidence> columns) {
        this.separator = separator;
        for (ColumnEvidence column : columns) {
            column.vote(this);
        }
    }

    public String separator() {
        return separator;
    }

    /** Whether some column shows the decimal mark, so that the file does not follow others in that. */
    public boolean showsMark() {
        return decimalPoint || decimalComma;
    }

    /**
     * Returns these conventions, with each one that this file does not show taken from the other files, if those agree.
     */
    public FileConventions orElse(FileConventions others) {
        FileConventions marks = showsMark() || others.decimalPoint == others.decimalComma ? this : others;
        FileConventions dates = dayFirst || monthFirst || others.dayFirst == others.monthFirst ? this : others;
        FileConventions both = new FileConventions(separator, List.of());
        both.decimalPoint = marks.decimalPoint;
        both.decimalComma = marks.decimalComma;
        both.dayFirst = dates.dayFirst;
        both.monthFirst = dates.monthFirst;
        both.bareNumbers = bareNumbers;
        return both;
    }
}
