package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.store.StoredFile;
import io.sluice.error.SluiceException;
import io.sluice.profile.FileProfile;
import io.sluice.profile.ReadOptions;
import io.sluice.scan.CsvScan;
import io.sluice.scan.ScanOptions;
import io.sluice.settings.Setting;
import io.sluice.settings.Settings;
import org.jspecify.annotations.Nullable;

/** One file of a table, with the guess about it that a statement was planned on. */
public final class TableFile {
    /** A file of up to this size is one chunk. */
    static final int SMALL_BYTES = 1 << 18;

    private final StoredFile stored;
    private final Settings settings;
    private final ReadOptions options;
    private final int chunkBytes;
    private final @Nullable SluiceException failure;
    private volatile @Nullable Guess guess;

    /** Profiles the file unless it is known. A failure is kept for whoever needs the file's rows. */
    public TableFile(StoredFile stored, String settingPrefix, Settings settings, ReadOptions options) {
        this.stored = stored;
        this.settings = settings;
        this.options = options;
        chunkBytes = settings.chunkBytes();
        SluiceException caught = null;
        try {
            guess = Guesses.about(stored, settingPrefix, options);
        } catch (SluiceException e) {
            caught = changeOr(e);
        }
        failure = caught;
    }

    public StoredFile stored() {
        return stored;
    }

    public Settings settings() {
        return settings;
    }

    public ReadOptions options() {
        return options;
    }

    /** Why the file cannot be read, if it cannot. */
    public @Nullable SluiceException failure() {
        return failure;
    }

    /** Throws the {@link #failure}, if there is one. */
    public Guess guess() {
        if (failure != null) {
            throw failure;
        }
        return requireNonNull(guess);
    }

    public FileProfile profile() {
        return guess().profile();
    }

    public long estimateRows() {
        return profile().estimateRows(stored.expandedSize());
    }

    /** Moves on to a better guess, under which the plan is the same. */
    void adopt(Guess better) {
        guess = better;
    }

    boolean isStrict() {
        return settings.isTrue(Setting.STRICT);
    }

    long estimateChunks() {
        return (stored.expandedSize() - 1) / (chunkBytes > 0 ? chunkBytes : SMALL_BYTES) + 1;
    }

    CsvScan open(boolean countLines) {
        FileProfile profile = profile();
        return new CsvScan(
                profile.input(), profile.layout(), new ScanOptions(options.badRows(), countLines, chunkBytes));
    }

    /** The error to report for a failed reading: a file that changed meanwhile may have failed in any way. */
    SluiceException explain(SluiceException caught) {
        SluiceException cause = changeOr(caught);
        Guess current = guess;
        switch (cause.code()) {
            case MALFORMED_FILE, LIMIT_EXCEEDED -> {
                if (current != null) {
                    current.doubtDialect();
                }
            }
            default -> {}
        }
        return cause;
    }

    private SluiceException changeOr(SluiceException caught) {
        try {
            stored.checkUnchanged();
            return caught;
        } catch (SluiceException changed) {
            return changed;
        }
    }
}
