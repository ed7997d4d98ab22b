package io.sluice.value;

import java.util.List;

/** What the columns of one file show about its writer's habits, for those whose own values leave a reading open. */
public final class Conventions {
    final String separator;
    boolean decimalPoint;
    boolean decimalComma;
    boolean dayFirst;
    boolean monthFirst;
    boolean bareNumbers;

    public Conventions(String separator, List<ColumnEvidence> columns) {
        this.separator = separator;
        for (ColumnEvidence column : columns) {
            column.vote(this);
        }
    }
}
