package io.sluice.catalog;

import io.sluice.catalog.scan.Prover;
import io.sluice.catalog.scan.TableScan;
import io.sluice.catalog.scan.WrongGuess;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Execution;
import io.sluice.exec.Limit;
import io.sluice.exec.Operator;
import io.sluice.exec.Project;
import io.sluice.exec.ResultStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Sees to it that no result and no error rests on a type that was only guessed.
 *
 * <p>A scan that reaches the end of a file has proved the columns that it reads. So a plan is first opened, which runs
 * its blocking operators, and whatever is unproved after that gets a pass of its own before the first row is handed
 * out. This holds however the operators read their inputs: in full, in part or not at all.
 */
public final class Proof {
    /** Up to this many rows of bare columns may be read with guessed types. */
    private static final long FIRST_ROWS = 10_000;

    private static final Set<ErrorCode> DEPEND_ON_TYPES = EnumSet.of(
            ErrorCode.UNKNOWN_FUNCTION,
            ErrorCode.INVALID_QUERY,
            ErrorCode.CARDINALITY,
            ErrorCode.INVALID_VALUE,
            ErrorCode.INVALID_ARGUMENT,
            ErrorCode.OVERFLOW,
            ErrorCode.DIVISION_BY_ZERO);

    private Proof() {}

    /**
     * Takes the place of {@code new ResultStream(execution, plan)}. The run is closed if this fails. Once it returns,
     * the types are final: reading the stream never throws {@link TypesRevised}.
     *
     * @throws TypesRevised if the statement must be planned again on a new snapshot
     */
    public static ResultStream start(Execution execution, Operator plan) {
        List<TableScan> scans = new ArrayList<>();
        collectScans(plan, scans);
        boolean started = false;
        try {
            ResultStream stream = openProved(execution, plan, scans);
            started = true;
            return stream;
        } catch (WrongGuess e) {
            throw new TypesRevised(String.valueOf(e.getMessage()));
        } finally {
            if (!started) {
                execution.close();
            }
        }
    }

    /**
     * Whether a failure in planning or in {@link #start} may have come from a wrong guess, so that the statement must be
     * planned again on a new snapshot. If the kind of failure allows that, this proves the tables that were used.
     */
    public static boolean revisesTypes(Snapshot snapshot, SluiceException failure) {
        if (!DEPEND_ON_TYPES.contains(failure.code())) {
            return false;
        }
        try (Execution execution = snapshot.newExecution()) {
            try {
                Prover.decideAll(snapshot.filesInUse(), execution);
            } catch (SluiceException unreadable) {
                // The first failure stands, unless another dialect mends the file.
                execution.checkCancelled();
                Prover.reviseDialects(snapshot.filesInUse());
            }
            return false;
        } catch (WrongGuess e) {
            return true;
        }
    }

    private static ResultStream openProved(Execution execution, Operator plan, List<TableScan> scans) {
        ResultStream stream;
        try {
            if (isFirstRows(plan)) {
                Prover.checkFirstRows(scans.get(0), execution);
                stream = new ResultStream(execution, plan);
            } else {
                scans.forEach(scan -> Prover.decide(scan, execution));
                stream = new ResultStream(execution, plan);
                scans.forEach(scan -> Prover.prove(scan, execution));
            }
        } catch (SluiceException e) {
            if (e.code() == ErrorCode.MALFORMED_FILE || e.code() == ErrorCode.LIMIT_EXCEEDED) {
                scans.forEach(Prover::reviseDialects);
            }
            throw e;
        }
        // With badRows=skip, a wrong dialect shows as skipped rows.
        scans.forEach(Prover::reviseDialects);
        return stream;
    }

    private static boolean isFirstRows(Operator plan) {
        if (plan instanceof Limit limit) {
            return isFirstRows(limit.input());
        } else if (plan instanceof Project project) {
            return project.expressions().stream().allMatch(ColumnReference.class::isInstance)
                    && isFirstRows(project.input());
        }
        return plan instanceof TableScan scan && scan.isFirstRows(FIRST_ROWS);
    }

    private static void collectScans(Operator operator, List<TableScan> scans) {
        if (operator instanceof TableScan scan && !scans.contains(scan)) {
            scans.add(scan);
        }
        operator.inputs().forEach(input -> collectScans(input, scans));
    }
}
