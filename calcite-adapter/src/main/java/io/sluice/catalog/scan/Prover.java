package io.sluice.catalog.scan;

import io.sluice.catalog.scan.TableScan.Request;
import io.sluice.exec.Execution;
import io.sluice.exec.Limit;
import java.util.List;
import java.util.function.Predicate;

/** The passes that prove or overturn guesses. Each throws {@link WrongGuess} if a plan that rests on one must go. */
public final class Prover {
    private Prover() {}

    /** Decides, from all rows, the guesses that were found wanting, and those that running the scan cannot prove. */
    public static void decide(TableScan scan, Execution execution) {
        List<ScanColumn> read = scan.request().read();
        decide(
                select(
                        scan,
                        file -> file.guess().areTypesDoubted()
                                || (!file.guess().isAllProved() && new FilePlan(file, read).needsEvidence())),
                execution);
    }

    /** Decides the types of those files in which any is unproved. */
    public static void decideAll(List<TableFile> files, Execution execution) {
        decide(
                files.stream()
                        .filter(file -> file.failure() == null
                                && !file.profile().columns().stream().allMatch(file.guess()::isProved))
                        .toList(),
                execution);
    }

    /** Reads through the files in which something that the scan needs is still unproved. */
    public static void prove(TableScan scan, Execution execution) {
        List<TableFile> files = unproved(scan);
        if (!files.isEmpty()) {
            execution.drain(new Request(files, scan.request().read(), null, List.of(), Limit.ALL, false, null), () ->
                    (batch, position) -> {});
        }
    }

    /** Checks just the rows that a scan of {@linkplain TableScan#isFirstRows first rows} will hand out. */
    public static void checkFirstRows(TableScan scan, Execution execution) {
        decide(select(scan, file -> file.guess().areTypesDoubted()), execution);
        if (!unproved(scan).isEmpty()) {
            execution.drain(scan, () -> (batch, position) -> {
                for (int column = 0; column < batch.width(); column++) {
                    batch.column(column);
                }
            });
        }
    }

    /** Looks for another dialect for the files in which malformed rows were met. */
    public static void reviseDialects(TableScan scan) {
        reviseDialects(scan.request().files());
    }

    public static void reviseDialects(List<TableFile> files) {
        List<TableFile> revised = files.stream()
                .filter(file -> file.failure() == null && file.guess().reviseDialect())
                .toList();
        if (!revised.isEmpty()) {
            throw new WrongGuess(revised.get(0).stored().path());
        }
    }

    private static List<TableFile> unproved(TableScan scan) {
        return select(
                scan,
                file -> !(file.guess().isReadThrough() && file.guess().isAllProved())
                        && !new FilePlan(file, scan.request().read()).isProved());
    }

    /** An unreadable file fails the statement here, before any row is out. */
    private static List<TableFile> select(TableScan scan, Predicate<TableFile> test) {
        return scan.request().files().stream().filter(test).toList();
    }

    /** Even if no type changes, the type that a file shares with others may, so the plan goes in any case. */
    private static void decide(List<TableFile> files, Execution execution) {
        if (!files.isEmpty()) {
            EvidencePass.run(files, execution);
            throw new WrongGuess(files.get(0).stored().path());
        }
    }
}
