package io.sluice.value.inference;

import java.util.List;

/** What the columns of one file show about its writer's habits, for those whose own values leave a reading open. */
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

    /** These, with the habits that other files agree on where this one shows none. */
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
