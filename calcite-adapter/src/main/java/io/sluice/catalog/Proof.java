package io.sluice.catalog;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.EvidencePass;
import io.sluice.catalog.read.RevisionNeeded;
import io.sluice.catalog.store.StoredFile;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.ResultStream;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Makes sure that no result and no error depends on a column type that was only guessed from a sample. A type is proved
 * once a scan has converted every row of the column. Opening a plan runs its sorts, groupings and joins, whose scans
 * prove many types. The rest get a pass of their own before the first row is returned. If a value does not fit its
 * type, the statement is planned again on the same versions of its files.
 */
public final class Proof {
    /** Up to this many rows of bare columns may be read with guessed types. */
    private static final long FIRST_ROWS = 10_000;

    /** A file takes one or two revisions, and the files of a scan are revised together. */
    private static final int MOST_ATTEMPTS = 100;

    /** How often a statement starts again on newer versions of its files. */
    private static final int MOST_RESTARTS = 3;

    private static final Set<ErrorCode> DEPEND_ON_TYPES = Set.of(
            ErrorCode.UNKNOWN_FUNCTION,
            ErrorCode.INVALID_QUERY,
            ErrorCode.CARDINALITY,
            ErrorCode.INVALID_VALUE,
            ErrorCode.INVALID_ARGUMENT,
            ErrorCode.OVERFLOW,
            ErrorCode.DIVISION_BY_ZERO);

    private Proof() {}

    /**
     * Plans a statement, and perhaps {@linkplain #start starts} it, as often as it takes for the types to hold.
     *
     * @param attempt must look its tables up in the snapshot each time
     */
    public static <T> T retry(Snapshot snapshot, Supplier<T> attempt) {
        try (var _ = snapshot.openFiles()) {
            for (int attempts = 0, restarts = 0; attempts < MOST_ATTEMPTS; attempts++) {
                snapshot.cancellation().check();
                try {
                    try {
                        return attempt.get();
                    } catch (RevisionNeeded e) {
                        reviseTypes(snapshot, e.files());
                    }
                } catch (SluiceException e) {
                    if (StoredFile.isOutdated(e) && restarts++ < MOST_RESTARTS) {
                        snapshot.forgetFiles();
                    } else if (!revisesAnything(snapshot, e)) {
                        throw e;
                    }
                }
                snapshot.useRevisedFiles();
            }
        }
        throw new SluiceException(
                ErrorCode.FILE_CHANGED,
                "The files' column types did not settle in " + MOST_ATTEMPTS
                        + " attempts. Declare them in the types setting.");
    }

    /**
     * Runs a plan up to its first row, within {@link #retry}. The run is closed if this
     * fails. Once it returns, the types are final.
     */
    public static ResultStream start(Execution execution, Operator plan) {
        try {
            boolean firstRows = plan.isFirstRows(FIRST_ROWS);
            plan.prepare(execution, firstRows);
            ResultStream stream = new ResultStream(execution, plan);
            plan.verify(execution, firstRows);
            return stream;
        } catch (RuntimeException | Error e) {
            execution.close();
            throw e;
        }
    }

    /** Revises the types or dialects that could have caused a failure, and returns whether there were any. */
    private static boolean revisesAnything(Snapshot snapshot, SluiceException failure) {
        List<CsvFile> files = snapshot.filesInUse().stream()
                .filter(file -> file.failure() == null)
                .toList();
        if (DEPEND_ON_TYPES.contains(failure.code())) {
            List<CsvFile> unproved = files.stream()
                    .filter(file -> !file.profile().columns().stream().allMatch(file::isProved))
                    .toList();
            try {
                reviseTypes(snapshot, unproved);
                return !unproved.isEmpty();
            } catch (SluiceException unreadable) {
                // The first failure stands, unless another dialect mends the file.
                snapshot.cancellation().check();
            }
        } else if (failure.code() != ErrorCode.MALFORMED_FILE && failure.code() != ErrorCode.LIMIT_EXCEEDED) {
            return false;
        }
        return !files.stream().filter(CsvFile::reviseDialect).toList().isEmpty();
    }

    private static void reviseTypes(Snapshot snapshot, List<CsvFile> files) {
        try (Execution execution = snapshot.newExecution()) {
            EvidencePass.run(files, execution);
        }
    }
}
