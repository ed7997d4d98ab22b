package io.sluice.catalog.read;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.store.StoredFile;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.profile.ColumnProfile;
import io.sluice.profile.ColumnStatistics;
import io.sluice.profile.FileProfile;
import io.sluice.profile.ReadOptions;
import io.sluice.scan.Chunk;
import io.sluice.scan.CsvScan;
import io.sluice.scan.RowProblem;
import io.sluice.scan.ScanOptions;
import io.sluice.settings.Setting;
import io.sluice.settings.Settings;
import org.jspecify.annotations.Nullable;

/** One file of a table, with the profile that one attempt at a statement is planned on. */
public final class CsvFile {
    private final StoredFile stored;
    private final Settings settings;
    private final ReadOptions options;
    private final @Nullable SluiceException failure;
    private final @Nullable Profiled profiled;

    /**
     * The part that an unreadable file lacks.
     *
     * @param shared the profile as all statements know it
     * @param own the same, reading through this statement's handle
     */
    private record Profiled(TypeProver prover, FileProfile shared, FileProfile own) {}

    private CsvFile(TypeProver prover, Settings settings, ReadOptions options) {
        this.settings = settings;
        this.options = options;
        stored = prover.input.file();
        failure = null;
        FileProfile shared = prover.proof().profile();
        profiled = new Profiled(prover, shared, shared.over(prover.input));
    }

    private CsvFile(StoredFile stored, Settings settings, ReadOptions options, SluiceException failure) {
        this.stored = stored;
        this.settings = settings;
        this.options = options;
        this.failure = failure;
        profiled = null;
    }

    /** Profiles a file unless it is known. A failure is kept for whoever needs the file's rows. */
    public static CsvFile load(
            StoredFile stored,
            String settingPrefix,
            Settings settings,
            ReadOptions options,
            ProfileCache profiles,
            Execution execution) {
        try {
            return new CsvFile(profiles.find(stored, settingPrefix, options, execution), settings, options);
        } catch (SluiceException e) {
            return new CsvFile(stored, settings, options, e);
        }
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

    public boolean isStrict() {
        return settings.isTrue(Setting.STRICT);
    }

    /** Why the file cannot be read, if it cannot. The methods that need its profile throw this. */
    public @Nullable SluiceException failure() {
        return failure;
    }

    public FileProfile profile() {
        return profiled().own;
    }

    /** The profile that statements share, which is the same object for as long as the bytes and their reading are. */
    public FileProfile sharedProfile() {
        return profiled().shared;
    }

    public KnownFile known() {
        return prover().known;
    }

    public long estimateRows() {
        return profile().estimateRows(stored.expandedSize());
    }

    public long estimateChunks() {
        int chunkBytes = settings.chunkBytes();
        return (stored.expandedSize() - 1) / (chunkBytes > 0 ? chunkBytes : CsvScan.USUAL_CHUNK) + 1;
    }

    public ColumnStatistics statistics(ColumnProfile column) {
        return known().statistics(sharedProfile(), prover().input, Math.max(1, estimateRows()))
                .get(column.field() - profile().columns().getFirst().field());
    }

    /**
     * Whether what earlier statements proved and cached is of the bytes that the file has now. Where its version does
     * not tell, this reads the file. Until then, the proofs and the cache are not used.
     */
    public boolean confirm(Execution execution) {
        return prover().confirm(execution);
    }

    /** Whether an equal version is sure to have the same bytes. */
    public boolean isTrusted() {
        return known().trusted;
    }

    /** Whether the column cache may be used for the file, and fed from it. */
    public boolean isCacheable() {
        return failure == null && prover().settled && prover().isConfirmed() && settings.cacheBytes(1) > 0;
    }

    /** Whether a column's own type is known to hold for the whole file. */
    public boolean isProved(ColumnProfile column) {
        return prover().isProved(column);
    }

    /** Whether every row is known to split under the profile's dialect. */
    public boolean isScanned() {
        return prover().proof() instanceof TypeProof.Scanned;
    }

    /** Whether the types were inferred from all rows, and not from a sample. */
    public boolean hasFinalTypes() {
        return profile().columns().stream().allMatch(ColumnProfile::proved);
    }

    /** If a scan has met a malformed row, looks for a dialect that has none. Returns whether the file has a new profile. */
    public boolean reviseDialect() {
        if (failure == null) {
            prover().reviseDialect();
        }
        return isRevised();
    }

    /** Returns the file under the profile that revisions have led to by now. */
    public CsvFile revised() {
        return isRevised() ? new CsvFile(prover(), settings, options) : this;
    }

    boolean isRevised() {
        return failure == null && !prover().proof().profile().equals(sharedProfile());
    }

    TypeProver prover() {
        return profiled().prover;
    }

    long[] linesAt(long... offsets) {
        return known().linesAt(profile().input(), offsets);
    }

    CsvScan open(boolean countLines) {
        ScanOptions scan = new ScanOptions(options.badRows(), countLines, settings.chunkBytes());
        return new CsvScan(profile().input(), profile().layout(), scan);
    }

    /** Where malformed rows are skipped or cut, they are the only sign of a wrong dialect. */
    void noteProblems(Chunk chunk) {
        for (RowProblem problem : chunk.problems()) {
            if (problem.kind() != RowProblem.Kind.SHORT_ROW && problem.kind() != RowProblem.Kind.EMPTY_ROW) {
                prover().doubtDialect();
            }
        }
    }

    /** Returns the error to report for a failed read, unless the cause is a cancellation or a change of the file. */
    SluiceException explain(SluiceException caught, Execution execution) {
        // An interrupt shows as a closed channel, and a file that has changed may fail in any way.
        execution.checkCancelled();
        stored.checkUnchanged();
        if (caught.code() == ErrorCode.MALFORMED_FILE || caught.code() == ErrorCode.LIMIT_EXCEEDED) {
            prover().doubtDialect();
        }
        return caught;
    }

    private Profiled profiled() {
        if (failure != null) {
            throw failure;
        }
        return requireNonNull(profiled);
    }
}
