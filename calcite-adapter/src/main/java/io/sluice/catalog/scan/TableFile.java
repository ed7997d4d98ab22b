package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.store.StoredFile;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.profile.FileProfile;
import io.sluice.profile.ReadOptions;
import io.sluice.scan.CsvScan;
import io.sluice.scan.ScanOptions;
import io.sluice.settings.Setting;
import io.sluice.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file of a table, with the guess about it that a statement was planned on. */
public final class TableFile {

    private final StoredFile stored;
    private final Settings settings;
    private final ReadOptions options;
    private final int chunkBytes;
    private final boolean cacheable;
    private final @Nullable SluiceException failure;
    private final @Nullable Guess guess;

    /** Profiles the file unless it is known. A failure is kept for whoever needs the file's rows. */
    public TableFile(StoredFile stored, String settingPrefix, Settings settings, ReadOptions options) {
        this.stored = stored;
        this.settings = settings;
        this.options = options;
        chunkBytes = settings.chunkBytes();
        // Asked before any byte is read. Until then the file could change again and keep its version.
        cacheable = settings.cacheBytes(1) > 0 && stored.isSettled();
        SluiceException caught = null;
        Guess found = null;
        try {
            found = Guesses.about(stored, settingPrefix, options);
        } catch (SluiceException e) {
            caught = changeOr(e);
        }
        failure = caught;
        guess = found;
    }

    private TableFile(TableFile file, Guess better) {
        stored = file.stored;
        settings = file.settings;
        options = file.options;
        chunkBytes = file.chunkBytes;
        cacheable = file.cacheable;
        failure = null;
        guess = better;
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

    /** The file under the best guess there is by now. */
    TableFile revised() {
        return new TableFile(this, guess().latest());
    }

    /** Whether the cache may be used for the file, and fed from it. */
    boolean isCacheable() {
        return cacheable && failure == null;
    }

    /** What decides the file's chunks and values, beside its version. */
    Object cacheKey() {
        return List.of(stored.location(), stored.path(), options, chunkBytes);
    }

    boolean isStrict() {
        return settings.isTrue(Setting.STRICT);
    }

    long estimateChunks() {
        return (stored.expandedSize() - 1) / (chunkBytes > 0 ? chunkBytes : CsvScan.USUAL_CHUNK) + 1;
    }

    CsvScan open(boolean countLines) {
        FileProfile profile = profile();
        return new CsvScan(
                profile.input(), profile.layout(), new ScanOptions(options.badRows(), countLines, chunkBytes));
    }

    /** The error to report for a failed reading: a file that changed meanwhile may have failed in any way. */
    SluiceException explain(SluiceException caught) {
        SluiceException cause = changeOr(caught);
        if (guess != null && (cause.code() == ErrorCode.MALFORMED_FILE || cause.code() == ErrorCode.LIMIT_EXCEEDED)) {
            guess.doubtDialect();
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
