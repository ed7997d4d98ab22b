package io.sluice.catalog.cache;

import static io.sluice.catalog.cache.Outcome.lines;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.engine.Session;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows, their order, warnings and errors are those of {@code cache=off} in every run, as the cache fills. */
class SameAnswersTest {
    private static final int ROWS = 1500;
    private static final String HEADER = "id,ref,name,city,n,x,big";

    /** Enough for chunks to be noted, columns kept, searches counted, and a permutation made and used. */
    private static final int RUNS = 5;

    private static final List<String> QUERIES = List.of(
            "SELECT * FROM $t WHERE id = 777",
            "SELECT * FROM $t WHERE name = 'a long name 00420' OR name = 'zz' OR name = 'a long name 00007'",
            "SELECT * FROM $t WHERE ref > 'R001000' AND ref <= 'R001040' AND city <> 'Oslo' ORDER BY ref DESC",
            "SELECT id, big FROM $t WHERE name LIKE 'a long name 001%1'",
            "SELECT count(*), sum(x), min(big) FROM $t WHERE lower(city) = 'zürich' AND n IS NOT NULL",
            "SELECT city, count(*), max(name) FROM $t WHERE city IS NULL OR city > 'P' GROUP BY city",
            "SELECT name, n FROM $t WHERE n BETWEEN -3 AND 2.5",
            "SELECT id FROM $t WHERE big > 9900000000000000000000 AND x < 0",
            "SELECT id, n FROM $t ORDER BY n DESC NULLS LAST LIMIT 20",
            "SELECT id, n FROM $t ORDER BY n NULLS FIRST, id DESC LIMIT 5 OFFSET 3",
            "SELECT name, x FROM $t ORDER BY name, id DESC LIMIT 7",
            "SELECT id, city FROM $t ORDER BY id",
            "SELECT _line, _file, id FROM $t WHERE id IN (3, 900, 1499)",
            "SELECT id, name FROM $t WHERE id >= 600 LIMIT 3",
            "SELECT count(*) FROM $t WHERE id < 1000 AND 100 / (id - 900) > 1",
            "SELECT count(*) FROM $t WHERE id = -1",
            "SELECT * FROM $t");

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeFiles() throws Exception {
        String clean = lines(HEADER, ROWS, SameAnswersTest::row);
        write("clean.csv", clean);
        write("unended.csv", clean.replace("\n", "\r\n").strip());
        write(
                "titled.csv",
                "Report\n\n" + lines(HEADER, ROWS, id -> (id % 9 == 0 ? "# note\n\n" : "") + row(id)) + "\nThe end\n");
        write("short.csv", lines(HEADER, ROWS, id -> id % 310 == 5 ? id + ",R" : id == 778 ? ",,,,,," : row(id)));
        write(
                "long.csv",
                lines(HEADER, ROWS, id -> row(id) + (id % 400 == 399 || (id > 1100 && id < 1200) ? ",more" : "")));
        write("quotes.csv", lines(HEADER, ROWS, id -> id % 500 == 276 ? id + ",\"open" : row(id)));
        write(
                "misfits.csv",
                lines(HEADER, ROWS, id -> id % 97 == 0 || (id > 300 && id < 400) ? "x" + row(id) : row(id)));
        write("parts/a.csv", lines(HEADER, ROWS / 2, SameAnswersTest::row));
        write("parts/b.csv", lines(HEADER, ROWS / 2, id -> row(id + ROWS / 2)));
        write("parts/c.csv", "id,n\n777,1.5\n");
        write("parts/d.csv", HEADER + "\n");
        write("one.csv", lines("n", 9 * ROWS, n -> n % 5 < 2 ? "" : String.valueOf(n * 7919 % 5003)));
        write("late.csv", lines("id,n", 200_000, id -> id + "," + (id == 123_457 ? "0.5" : id % 1000)));
        Files.writeString(folder.resolve("latin.csv"), clean, ISO_8859_1);
        // Longer than what detection reads, so that it stays a stream.
        String padded = lines(HEADER + ",pad", ROWS, id -> row(id) + "," + (id < 1490 ? "p" : "p".repeat(120_000)));
        for (Map.Entry<String, String> file :
                Map.of("small.csv.gz", clean, "stream.csv.gz", padded).entrySet()) {
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(file.getKey())))) {
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "clean, ''",
        "clean, &types=text",
        "clean, &nulls=Oslo",
        "unended, ''",
        "titled, &comment=#",
        "short, ''",
        "short, &strict=true",
        "long, ''",
        "long, &badRows=skip",
        "long, &badRows=truncate",
        "quotes, &badRows=skip",
        "misfits, &types=id:bigint&badRows=skip",
        "\"parts/*.csv\", ''",
        "latin, &charset=ISO-8859-1",
        "small, ''",
        "stream, ''"
    })
    void forEveryKindOfFile(String table, String settings) {
        compare(
                QUERIES.stream()
                        .map(sql -> sql.replace("$t", table.equals("long") ? "\"long\"" : table))
                        .toList(),
                "chunkSize=4096" + settings);
    }

    @Test
    void whereBlankLinesAreRows() {
        compare(
                List.of(
                        "SELECT count(*), count(n) FROM \"one\"",
                        "SELECT n FROM \"one\" WHERE n = 77",
                        "SELECT n, _line FROM \"one\" WHERE n IS NULL"),
                "chunkSize=1000");
    }

    @Test
    void whenATypeIsRevisedAfterOtherColumnsWereCached() {
        compare(List.of("SELECT sum(id) FROM late", "SELECT * FROM late WHERE id = 5", "SELECT sum(n) FROM late"), "");
    }

    private static void compare(List<String> queries, String settings) {
        for (String size : List.of("30KB", "auto")) {
            try (Session cached = Outcome.open(folder, settings + "&cache=" + size);
                    Session plain = Outcome.open(folder, settings + "&cache=off")) {
                for (String sql : queries) {
                    Outcome first = Outcome.of(cached, sql);
                    Outcome expected = Outcome.of(plain, sql);
                    assertThat(first).as("%s with cache=%s", sql, size).isEqualTo(expected);
                    for (int run = 2; run <= (size.equals("auto") ? RUNS : 2); run++) {
                        assertThat(Outcome.of(cached, sql))
                                .as("run %d of %s with cache=%s", run, sql, size)
                                .isEqualTo(expected);
                    }
                    if (expected.error() != null) {
                        assertThat(expected.error()).containsPattern("line \\d+|by zero|BIGINT overflow|VARCHAR|text");
                    }
                }
            }
        }
    }

    /** Ascending, descending and scattered columns, with repeats, NULLs, quotes, and values past 64 bits. */
    private static String row(int id) {
        int mixed = id * 7919 % 1009;
        List<String> cities = List.of("Oslo", "Zürich", "", "\"Washington, \"\"D.C.\"\"\"", "\"two\nlines\"", "\"\"");
        return String.join(
                ",",
                String.valueOf(id),
                "R%06d".formatted(ROWS - id),
                "a long name %05d".formatted(mixed),
                cities.get(mixed % cities.size()),
                mixed % 11 == 0 ? "" : String.valueOf(mixed / 2 - 250),
                (mixed - 500) + "e-3",
                id % 200 < 100 ? String.valueOf(mixed) : mixed + "0000000000000000000");
    }

    private static void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
