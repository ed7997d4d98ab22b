package io.sluice.catalog;

import static io.sluice.catalog.Scans.describe;
import static io.sluice.catalog.Scans.lines;
import static io.sluice.catalog.Scans.open;
import static io.sluice.catalog.Scans.run;
import static io.sluice.catalog.Scans.scan;
import static io.sluice.catalog.Scans.scanWhere;
import static io.sluice.catalog.Scans.select;
import static io.sluice.catalog.Scans.table;
import static io.sluice.catalog.Scans.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.catalog.Scans.Result;
import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.ResultStream;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.source.TaskSource;
import io.sluice.exec.streaming.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofTest {
    private static final int ROWS = 200_000;
    /** A row that no sample reaches; the tests check that. */
    private static final int ODD_ROW = 123_457;

    @TempDir
    Path folder;

    /** Counts its input's rows when it is opened, or never looks at them. */
    private record Count(Operator input, boolean reads) implements SingleInputOperator {
        @Override
        public List<DataType> types() {
            return List.of(DataType.BIGINT);
        }

        @Override
        public String describe() {
            return "Count";
        }

        @Override
        public Source open(Execution execution) {
            AtomicLong rows = new AtomicLong();
            if (reads) {
                execution.drain(input, () -> (batch, position) -> rows.addAndGet(batch.size()));
            }
            return TaskSource.of(types(), List.of(VectorBatch.of(types(), List.of(List.of(rows.get())))));
        }
    }

    private Catalog large(String usual, String odd, String settings) {
        write(
                folder,
                "t.csv",
                lines("id,v,note", ROWS, row -> row + "," + (row == ODD_ROW ? odd : usual) + ",padding"));
        return open(folder, settings);
    }

    private static String guessedType(Catalog catalog) {
        return table(catalog.snapshot(), "t").columns().get(1).type().toString();
    }

    @Test
    void aStreamingScanIsProvedBeforeItsFirstRow() {
        Catalog catalog = large("7", "7.25", "");
        assertThat(guessedType(catalog)).isEqualTo("BIGINT");
        Result result = select(catalog, "t", "v");
        assertThat(result.rows()).hasSize(ROWS).startsWith("7.00").containsOnlyOnce("7.25");
        assertThat(select(catalog, "t", "v").plans()).isEqualTo(1);
    }

    @Test
    void rowsThatTheFilterDropsCountToo() {
        Catalog catalog = large("7", "seven", "");
        Result result =
                run(catalog, snapshot -> new Count(scanWhere(table(snapshot, "t"), 5L, Limit.ALL, "id", "v"), true));
        assertThat(result.rows()).containsExactly("1");
        assertThat(result.plans()).isGreaterThan(1);
        assertThat(table(catalog.snapshot(), "t").columns().get(1).doubt().explanation())
                .contains("\"seven\"", "line " + (ODD_ROW + 2));
    }

    @Test
    void aScanThatIsNeverReadIsProvedAllTheSame() {
        Catalog catalog = large("7", "seven", "");
        run(catalog, snapshot -> new Count(scan(table(snapshot, "t"), Limit.ALL, "v"), false));
        assertThat(guessedType(catalog)).isEqualTo("VARCHAR");
    }

    @Test
    void aRightGuessIsProvedWithinTheScanForTheColumnsRead() {
        Catalog catalog = large("7", "8", "");
        assertThat(select(catalog, "sluice.columns", "proved").rows()).startsWith("false", "false");
        Result result = run(catalog, snapshot -> new Count(scan(table(snapshot, "t"), Limit.ALL, "v"), true));
        assertThat(result.plans()).isEqualTo(1);
        assertThat(select(catalog, "sluice.columns", "proved").rows()).startsWith("false", "true");
    }

    @Test
    void onlyBareFirstRowsUseTheGuess() {
        Catalog catalog = large("7", "seven", "");
        assertThat(run(catalog, snapshot -> scan(table(snapshot, "t"), 200, "v"))
                        .types())
                .containsExactly("BIGINT");
        assertThat(run(catalog, snapshot -> scanWhere(table(snapshot, "t"), 5L, 1, "id", "v"))
                        .types())
                .containsExactly("VARCHAR");
    }

    @Test
    void firstRowsAreCheckedBeforeAnyIsHandedOut() {
        write(
                folder,
                "t.csv",
                lines("id,v,note", 20_000, row -> row + "," + (row == 9001 ? "x," : "7,") + "p".repeat(400)));
        Catalog catalog = open(folder, "");
        assertThat(guessedType(catalog)).isEqualTo("BIGINT");
        assertThat(run(catalog, snapshot -> scan(table(snapshot, "t"), 9500, "v"))
                        .rows())
                .hasSize(9500)
                .contains("x");
    }

    @Test
    void aGuessMayNarrow() {
        Catalog catalog = large("01/02/2024", "13/02/2024", "");
        assertThat(guessedType(catalog)).isEqualTo("VARCHAR");
        assertThat(select(catalog, "t", "v").rows()).startsWith("2024-02-01");
        assertThat(select(large("", "12", ""), "t", "v").types()).containsExactly("BIGINT");
    }

    @Test
    void aWideningInOneFileReachesTheOthers() {
        Catalog catalog = large("7", "9007199254740993", "");
        write(folder, "u.csv", "id,v,note\n1,1e-3,x\n");
        assertThat(describe(table(catalog.snapshot(), "*"))).contains("v DOUBLE");
        assertThat(select(catalog, "t", "v").plans()).isEqualTo(1);
        assertThat(select(catalog, "*", "v").rows()).contains("9007199254740993");
    }

    @Test
    void aDialectIsRevisedAsATypeIs() {
        for (String settings : List.of("", "badRows=skip")) {
            Result result = select(large("\"a\"", "\"say \\\"hi\\\", twice\"", settings), "t", "v");
            assertThat(result.rows()).hasSize(ROWS).contains("say \"hi\", twice");
            assertThat(result.warnings()).isEmpty();
        }
    }

    @Test
    void aDeclaredTypeNeverWidens() {
        Catalog catalog = large("7", "seven", "types=v:bigint");
        assertThatThrownBy(() -> select(catalog, "t", "id")).hasMessageContaining("line " + (ODD_ROW + 2));
        assertThat(select(open(folder, "types=v:bigint&badRows=skip"), "t", "v").rows())
                .hasSize(ROWS - 1);
    }

    @Test
    void anErrorUnderAGuessHasItProved() {
        Catalog catalog = large("7", "R-77", "");
        SluiceException mismatch = new SluiceException(ErrorCode.INVALID_VALUE, "R-77 is not a BIGINT");
        assertThat(typesOfAttempts(catalog, new SluiceException(ErrorCode.UNKNOWN_COLUMN, "w")))
                .containsExactly("v BIGINT");
        assertThat(typesOfAttempts(catalog, mismatch)).containsExactly("v BIGINT", "v VARCHAR");
        assertThat(typesOfAttempts(catalog, mismatch)).containsExactly("v VARCHAR");
    }

    /** Runs a statement that always fails, and returns the column as each attempt saw it. */
    private static List<String> typesOfAttempts(Catalog catalog, SluiceException failure) {
        Snapshot snapshot = catalog.snapshot();
        List<String> seen = new ArrayList<>();
        assertThatThrownBy(() -> Proof.retry(snapshot, () -> {
                    seen.add(describe(table(snapshot, "t")).get(1));
                    throw failure;
                }))
                .isSameAs(failure);
        return seen;
    }

    @Test
    void aRewriteOfTheSameSizeAndTimeIsSeen() throws IOException {
        Catalog catalog = open(folder, "");
        for (int time = 0; time < 40; time++) {
            Path file = write(folder, "t.csv", time % 2 == 0 ? "v\n12\n" : "v\nab\n");
            Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
            assertThat(describe(table(catalog.snapshot(), "t")))
                    .containsExactly(time % 2 == 0 ? "v BIGINT" : "v VARCHAR");
        }
    }

    @Test
    void aFileThatChangesDuringAScanIsAnError() {
        Snapshot snapshot = large("7", "8", "").snapshot();
        try (ResultStream stream = Proof.retry(
                snapshot, () -> Proof.start(Runtimes.newExecution(2, 0), scan(table(snapshot, "t"), Limit.ALL, "v")))) {
            assertThat(stream.next()).isNotNull();
            large("7", "9", "");
            assertThatThrownBy(() -> Scans.readAll(stream)).hasMessageContaining("t.csv changed");
        }
    }
}
