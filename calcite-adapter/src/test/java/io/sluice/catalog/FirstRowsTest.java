package io.sluice.catalog;

import static io.sluice.catalog.Scans.lines;
import static io.sluice.catalog.Scans.open;
import static io.sluice.catalog.Scans.run;
import static io.sluice.catalog.Scans.scan;
import static io.sluice.catalog.Scans.scanWhere;
import static io.sluice.catalog.Scans.select;
import static io.sluice.catalog.Scans.table;
import static io.sluice.catalog.Scans.write;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.exec.streaming.Limit;
import io.sluice.exec.task.Cancellation;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first rows of a sampled file mean what they mean in the whole file, and are quick unless that is in doubt. */
class FirstRowsTest {
    private static final int ROWS = 60_000;
    private static final int UNSAMPLED_ROW = 31_234;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1.214,x                 | 1.234.567,x           |                       | 1214
            1.214,x                 | 1.5,x                 |                       | 1.214
            "$1,214",x              | "$1.234,50",x         |                       | 1.214
            1.214,x                 | 1.234.567,x           | types=v:double        | 1214.0
            03/02/2024,25/02/2024   | 02/25/2024,25/02/2024 |                       | 2024-03-02
            03/02/2024,25/02/2024   | 02/25/2024,25/02/2024 | types=v:date          | 2024-03-02
            03/02/2024,x            | 25/02/2024,x          |                       | 2024-02-03
            "a\\\\b",x              | "a\\"b",x             |                       | a\\b
            """)
    void anOpenReadingIsSettledFirst(String usual, String late, String settings, String meant) {
        large("t.csv", row -> row == UNSAMPLED_ROW ? late : usual);
        Catalog catalog = open(folder, settings == null ? "" : settings);
        assertThat(firstValue(catalog, "t")).isEqualTo(meant);
        assertThat(select(catalog, "t", "v").rows().getFirst()).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1.214,x               | "3,5",x      | 1.5,x        | v:double | 1214.0
            03/02/2024,02/25/2024 | 25/02/2024,  | 02/25/2024,  | v:date   | 2024-02-03
            """)
    void aDeclaredColumnKeepsTheNotationThatItsSampleShows(
            String usual, String early, String late, String types, String meant) {
        large("t.csv", row -> row == UNSAMPLED_ROW ? late : row == 3 ? early : usual);
        Catalog catalog = open(folder, "badRows=skip&types=" + types);
        assertThat(firstValue(catalog, "t")).isEqualTo(meant);
        assertThat(select(catalog, "t", "v").rows()).hasSize(ROWS - 1).startsWith(meant);
    }

    @Test
    void aFileThatFollowsOthersWaitsForThem() {
        for (String table : new String[] {"a", "b"}) {
            write(folder, table + "1.csv", "v,w,note\n1.214,x,y\n");
            large(table + "2.csv", row -> row == UNSAMPLED_ROW ? "\"1.234,50\",x" : "7,x");
        }
        Catalog catalog = open(folder, "");
        assertThat(firstValue(catalog, "a*.csv")).isEqualTo("1214.00");
        assertThat(run(catalog, snapshot -> scanWhere(table(snapshot, "b*.csv"), "b1.csv", Limit.ALL, "_file", "v"))
                        .rows())
                .containsExactly("1214.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            7,x          | 8,x          |
            1.214,x      | 0.5,x        |
            1.214,x      | 1.214,x      | decimalSeparator=.
            "3,5",x      | "3,25",x     |
            "7","x"      | "8","x"      |
            ,x           | ,x           |
            7,1.214      | 7,1.214      |
            03/02/2024,x | 25/02/2024,x |
            03/02/2024,x | 25/02/2024,x | types=v:date
            03/02/2024,x | 03/02/2024,x | dateFormat=dd/MM/yyyy
            """)
    void otherwiseOnlyTheTopIsRead(String top, String below, String settings) {
        large("t.csv", row -> row < ROWS / 4 ? top : below);
        assertThat(rowsReadForFirstRows(open(folder, settings == null ? "" : settings), "t"))
                .isBetween(200L, ROWS / 2L);
    }

    @Test
    void aLaterFileWhoseReadingIsOpenIsLeftAlone() {
        large("t1.csv", _ -> "25/02/2024,x");
        large("t2.csv", _ -> "03/02/2024,x");
        assertThat(rowsReadForFirstRows(open(folder, "threads=1"), "t*.csv")).isBetween(200L, ROWS / 2L);
    }

    private void large(String name, IntFunction<String> values) {
        write(folder, name, lines("v,w,note", ROWS, row -> values.apply(row) + ",padding for a large file"));
    }

    private static String firstValue(Catalog catalog, String table) {
        return run(catalog, snapshot -> scan(table(snapshot, table), 1, "v"))
                .rows()
                .getFirst();
    }

    private static long rowsReadForFirstRows(Catalog catalog, String table) {
        Cancellation run = new Cancellation();
        assertThat(run(() -> catalog.snapshot(run), snapshot -> scan(table(snapshot, table), 200, "v"))
                        .rows())
                .hasSize(200);
        return run.rowsRead();
    }
}
