package io.sluice.catalog.read;

import java.util.List;

/** Ends an attempt at a statement, before its first row, because the types that it was planned on may not hold. */
public final class RevisionNeeded extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<CsvFile> files;

    public RevisionNeeded(List<CsvFile> files) {
        super("The statement must be planned again.", null, false, false);
        this.files = files;
    }

    /** The files whose types must be inferred from all their rows before the next attempt. */
    public List<CsvFile> files() {
        return files;
    }
}
