package io.sluice.catalog;

import static io.sluice.catalog.Scans.describe;
import static io.sluice.catalog.Scans.lines;
import static io.sluice.catalog.Scans.run;
import static io.sluice.catalog.Scans.scan;
import static io.sluice.catalog.Scans.scanWhere;
import static io.sluice.catalog.Scans.select;
import static io.sluice.catalog.Scans.table;
import static io.sluice.catalog.Scans.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sluice.catalog.store.Location;
import io.sluice.column.SortKey;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.sort.Sort;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.task.Cancellation;
import io.sluice.settings.Settings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that grow or are replaced, between statements and at chosen moments of one. */
class ChangingFilesTest {
    /** Enough for the file to be sampled. */
    private static final int ROWS = 100_000;

    private static final int UNSAMPLED_ROW = 61_234;

    /** By this clock, every file was last written an hour ago. */
    private final SluiceRuntime runtime = Runtimes.anHourAhead();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3,13            | 50\\n       | UTF-8
            3               | ,1350\\n    | UTF-8
            3,"two\\n       | lines"\\n   | UTF-8
            3,"two\\nli     | nes"\\n     | UTF-8
            3,上上          | 下\\n       | UTF-16LE
            3,上上          | 下\\n       | UTF-16BE
            """)
    void aHalfWrittenRowIsNoRow(String written, String rest, Charset charset) throws IOException {
        for (int rows : new int[] {2, ROWS}) {
            String text = "\uFEFF" + lines("id,v", rows, row -> row + ",padding" + row) + written.translateEscapes();
            Path file = Files.writeString(folder.resolve("t.csv"), text, charset);
            Catalog catalog = open(folder);
            Scans.Result result = run(catalog, snapshot -> {
                Table found = table(snapshot, "t");
                unchecked(() -> Files.writeString(file, rest.translateEscapes(), charset, APPEND));
                return scan(found, Limit.ALL, "id", "v");
            });
            assertThat(result.rows())
                    .hasSize(rows)
                    .startsWith("0|padding0")
                    .endsWith(rows - 1 + "|padding" + (rows - 1));
            assertThat(result.warnings()).isEmpty();
            assertThat(select(catalog, "t", "v").rows())
                    .hasSize(rows + 1)
                    .endsWith((written + rest)
                            .translateEscapes()
                            .substring(2)
                            .replace("\"", "")
                            .strip());
        }
    }

    @Test
    void aWriterThatFlushesOnlyFullBuffersIsWaitedFor() throws IOException {
        Path file = write(folder, "t.csv", lines("val", 1000, _ -> "1350").substring(0, 4096));
        Files.setLastModifiedTime(file, FileTime.from(runtime.clock().instant().minusSeconds(10)));
        assumeTrue(!Files.getAttribute(file, "creationTime").equals(Files.getLastModifiedTime(file)));
        CompletableFuture<Path> writer = CompletableFuture.supplyAsync(
                () -> unchecked(() -> Files.writeString(file, "50\n", APPEND)),
                CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS));
        assertThat(select(open(folder), "t", "val").rows())
                .hasSizeBetween(818, 819)
                .containsOnly("1350");
        writer.join();
    }

    @Test
    void aFinishedFileKeepsItsLastLineAndItsFaults() {
        write(folder, "t.csv", "id,v\n1,2\n3,13");
        assertThat(select(open(folder), "t", "v").rows()).containsExactly("2", "13");
        write(folder, "u.csv", "id,v\n1,2\n3,\"13\n");
        assertThatThrownBy(() -> select(open(folder), "u", "v")).hasMessageContaining("u.csv, line 3");
    }

    @Test
    void aRevisionOfTypesStaysOnTheVersionThatTheStatementFound() {
        Path file = write(folder, "t.csv", numbers("seven"));
        Scans.Result result = run(open(folder), snapshot -> {
            Operator scan = scan(table(snapshot, "t"), Limit.ALL, "v");
            unchecked(() -> Files.writeString(file, "0,0,late\n", APPEND));
            return scan;
        });
        assertThat(result.plans()).isEqualTo(2);
        assertThat(result.rows()).hasSize(ROWS).contains("seven");
    }

    @Test
    void aFileThatIsReplacedBeforeItIsOpenedIsLookedUpAgain() {
        Path file = write(folder, "t.csv", "v\n1\n");
        Scans.Result result = run(
                open(folder),
                afterFirstPlan(
                        snapshot -> scan(table(snapshot, "t"), Limit.ALL, "v"),
                        () -> Files.move(write(folder, "next", "v\nnew\n"), file, ATOMIC_MOVE)));
        assertThat(result.rows()).containsExactly("new");
    }

    @Test
    void aBlockingQueryLeavesOutRowsThatAreAppendedBeforeItReads() {
        Path file = write(folder, "t.csv", numbers("7"));
        Scans.Result result = run(
                open(folder),
                afterFirstPlan(
                        snapshot -> new Sort(
                                scan(table(snapshot, "t"), Limit.ALL, "v"), List.of(new SortKey(0, true, false))),
                        () -> Files.writeString(file, "0,9,late\n", APPEND)));
        assertThat(result.rows()).hasSize(ROWS).containsOnly("7");
    }

    @Test
    void aBlockingQueryStartsAgainIfTheFileIsWrittenToAfterItsFirstReads() {
        Path file = write(folder, "t.csv", numbers("7"));
        AtomicBoolean edited = new AtomicBoolean();
        Scans.Result result = run(open(folder), snapshot -> {
            Operator scan = scan(table(snapshot, "t"), Limit.ALL, "v");
            return new Sort(
                    new AfterFirstBatch(
                            scan,
                            () -> edited.getAndSet(true)
                                    ? file
                                    : Files.writeString(
                                            file, numbers("7").replace("\n8000,7", "\n8000,8") + "0,9,late\n", WRITE)),
                    List.of(new SortKey(0, true, false)));
        });
        assertThat(result.rows()).hasSize(ROWS + 1).startsWith("9", "8", "7");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onWindowsAReplacementOfTheSameSizeAndDateIsSeen(boolean inPlace) throws IOException {
        Path file = write(folder, "t.csv", numbers("8"));
        Catalog catalog = open(new SimulatedFileSystem(true).view(folder));
        for (int run = 0; run < 3; run++) {
            assertThat(lookUp(catalog).rows()).containsExactly("8");
        }
        Cancellation cached = new Cancellation();
        run(() -> catalog.snapshot(cached), ChangingFilesTest::lookUp);
        assertThat(cached.rowsRead()).as("rows read while the file is the same").isOne();

        replace(file, numbers("9"), inPlace);
        assertThat(select(catalog, "sluice.columns", "proved").rows()).startsWith("false", "false");
        for (int run = 0; run < 3; run++) {
            assertThat(lookUp(catalog).rows()).containsExactly("9");
        }
        replace(file, numbers("x"), inPlace);
        assertThat(lookUp(catalog).rows()).containsExactly("x");
        replace(file, numbers("5"), inPlace);
        assertThat(describe(table(catalog.snapshot(), "t"))).contains("v BIGINT");
        replace(file, numbers("5").replace("id,v,", "id,w,"), inPlace);
        assertThat(describe(table(catalog.snapshot(), "t"))).contains("w BIGINT");
    }

    @Test
    void onWindowsSoAreThoseOfManyFilesAtOnce() throws IOException {
        Catalog catalog = open(new SimulatedFileSystem(true).view(folder));
        for (String value : List.of("8", "9")) {
            for (int part = 0; part < 5; part++) {
                Files.setLastModifiedTime(write(folder, part + ".csv", numbers(value)), FileTime.fromMillis(1_000_000));
            }
            assertThat(run(
                                    catalog,
                                    snapshot ->
                                            scanWhere(table(snapshot, "*"), (long) UNSAMPLED_ROW, Limit.ALL, "id", "v"))
                            .rows())
                    .hasSize(5)
                    .containsOnly(value);
        }
    }

    @Test
    void onWindowsSoIsThatOfASmallFileOrAZip() throws IOException {
        Path file = write(folder, "t.csv", "v\n1\n");
        Path zip = ArchivesTest.zip(folder.resolve("a.zip"), "t.csv", "v\n1\n");
        FileTime old = FileTime.fromMillis(1_000_000);
        SimulatedFileSystem windows = new SimulatedFileSystem(true);
        List<Catalog> catalogs = List.of(open(windows.view(file)), open(windows.view(zip)));
        for (String value : List.of("1", "2")) {
            Files.setLastModifiedTime(write(folder, "t.csv", "v\n" + value + "\n"), old);
            Files.setLastModifiedTime(ArchivesTest.zip(zip, "t.csv", "v\n" + value + "\n"), old);
            for (int run = 0; run < 3; run++) {
                assertThat(catalogs)
                        .allSatisfy(catalog ->
                                assertThat(select(catalog, "t", "v").rows()).containsExactly(value));
            }
        }
    }

    /** Reads its input's first batch when it is opened, then runs an action, and then passes all rows on. */
    private record AfterFirstBatch(Operator input, Callable<?> action) implements SingleInputOperator {
        @Override
        public String describe() {
            return "AfterFirstBatch";
        }

        @Override
        public Source open(Execution execution) {
            MorselCursor cursor = execution.open(input).newCursor();
            cursor.claim();
            assertThat(cursor.next()).isNotNull();
            unchecked(action);
            return execution.open(input);
        }
    }

    private Catalog open(Path path) {
        return new Catalog(unchecked(() -> Location.at(path, runtime.clock())), Settings.DEFAULT, runtime);
    }

    private static String numbers(String unsampled) {
        return lines("id,v,note", ROWS, row -> row + "," + (row == UNSAMPLED_ROW ? unsampled : "7") + ",some padding");
    }

    private static Scans.Result lookUp(Catalog catalog) {
        return run(catalog, ChangingFilesTest::lookUp);
    }

    private static Operator lookUp(Snapshot snapshot) {
        return scanWhere(table(snapshot, "t"), (long) UNSAMPLED_ROW, Limit.ALL, "id", "v");
    }

    private void replace(Path file, String text, boolean inPlace) throws IOException {
        FileTime modified = Files.getLastModifiedTime(file);
        assertThat(Files.size(file)).isEqualTo(text.getBytes(UTF_8).length);
        Path written = Files.setLastModifiedTime(write(folder, inPlace ? "t.csv" : "next", text), modified);
        Files.move(written, file, ATOMIC_MOVE);
    }

    private static Function<Snapshot, Operator> afterFirstPlan(
            Function<Snapshot, Operator> planner, Callable<?> action) {
        AtomicBoolean done = new AtomicBoolean();
        return snapshot -> {
            Operator plan = planner.apply(snapshot);
            if (!done.getAndSet(true)) {
                unchecked(action);
            }
            return plan;
        };
    }

    private static <T> T unchecked(Callable<T> action) {
        try {
            return action.call();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
