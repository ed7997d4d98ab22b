package io.sluice.profile;

import io.sluice.scan.Chunk;

/**
 * What some rows show about the types of a file's columns. It covers every column that is not known to be text, since
 * columns settle one another's spellings. Each thread fills its own; the order of chunks and merges does not matter.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class FileEvidence {
    FileEvidence() {}

    public void add(Chunk chunk) {
        throw new UnsupportedOperationException();
    }

    /** Takes in the evidence of other rows. */
    public void merge(FileEvidence other) {
        throw new UnsupportedOperationException();
    }
}
