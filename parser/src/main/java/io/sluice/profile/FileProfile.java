package io.sluice.profile;

import io.sluice.scan.Input;
import io.sluice.scan.Layout;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** How to read one version of one file. Immutable. */
@SuppressWarnings("DoNotCallSuggester")
public final class FileProfile {
    private FileProfile() {}

    /** The UTF-8 bytes to scan. All offsets are in these. */
    public Input input() {
        throw new UnsupportedOperationException();
    }

    public Charset charset() {
        throw new UnsupportedOperationException();
    }

    public Layout layout() {
        throw new UnsupportedOperationException();
    }

    /** At least one: a file with no text at all has one column and no rows. */
    public List<ColumnProfile> columns() {
        throw new UnsupportedOperationException();
    }

    /** The line on which the header starts, or 0 if there is none. */
    public long headerLine() {
        throw new UnsupportedOperationException();
    }

    /** What was skipped. The footer of a long stream is among them only once a scan has reached it. */
    public List<Note> notes() {
        throw new UnsupportedOperationException();
    }

    /**
     * About how many rows there are; exact for a small file.
     *
     * @param streamBytes a guess at the length of the input, used only if it is a long stream
     */
    public long estimateRows(long streamBytes) {
        throw new UnsupportedOperationException();
    }

    /** Starts one thread's share of a pass over all rows. */
    public FileEvidence newEvidence() {
        throw new UnsupportedOperationException();
    }

    /** The profile in which every column is proved, given the merged evidence of all rows. */
    public FileProfile revise(FileEvidence evidence) {
        throw new UnsupportedOperationException();
    }

    /**
     * For a scan that met a malformed row: the profile of another dialect, under which the whole file is well-formed,
     * if the settings allow one. May read the whole file. Nothing proved under this profile holds for that one.
     */
    public Optional<FileProfile> reviseDialect() {
        throw new UnsupportedOperationException();
    }
}
