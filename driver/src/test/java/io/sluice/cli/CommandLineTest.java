package io.sluice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final String CITIES = "SELECT * FROM cities";

    @TempDir
    Path folder;

    private boolean onTerminal;
    private String input = "";

    private record Outcome(int code, String out, String err) {}

    @BeforeEach
    void writeTable() throws IOException {
        Files.writeString(folder.resolve("cities.csv"), "name,people\n東京,13.96\n\"a|b, \"\"c\"\"\",\n");
    }

    @Test
    void printsAnAlignedTable() {
        assertThat(run(CITIES)).isEqualTo(new Outcome(0, """
                name     | people
                ---------+-------
                東京     |  13.96
                a|b, "c" |   NULL
                (2 rows)
                """, ""));
    }

    @Test
    void printsTheOtherFormats() {
        assertThat(run("--format", "csv", CITIES).out).isEqualTo("name,people\n東京,13.96\n\"a|b, \"\"c\"\"\",\n");
        assertThat(run("--format", "TSV", CITIES).out).isEqualTo("name\tpeople\n東京\t13.96\n\"a|b, \"\"c\"\"\"\t\n");
        assertThat(run("--format", "markdown", CITIES).out)
                .isEqualTo("| name | people |\n| --- | ---: |\n| 東京 | 13.96 |\n| a\\|b, \"c\" |  |\n");
        assertThat(run("--format", "json", CITIES + " WHERE false").out).isEqualTo("[]\n");
        assertThat(run("--format", "json", CITIES).out).isEqualTo("""
                [
                  {"name": "東京", "people": 13.96},
                  {"name": "a|b, \\"c\\"", "people": null}
                ]
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "tsv"})
    void delimitedOutputReadsBackExactly(String format) throws IOException {
        List<String> texts = List.of(
                "",
                " ",
                " a ",
                "007",
                "12",
                "1.50",
                "true",
                "NA",
                "NULL",
                "NaN",
                "$5",
                "2024-01-01",
                "Jan 5, 2024",
                "5 Jan 2024",
                "Total",
                "\\N",
                "a\\",
                "\\\"",
                "#c",
                "sep=;",
                "a;b",
                "a\tb",
                "a\r\nb",
                "\r",
                "\"",
                "it''s",
                "😀",
                "\uFEFFx",
                "\u0001");
        String rows = texts.stream()
                .map(text -> "('%1$s', '%1$s'), ('%1$s', NULL)".formatted(text))
                .collect(Collectors.joining(", "));
        assertReadsBack(format, "SELECT * FROM (VALUES " + rows + ") t (word, \"b, c\")");
        assertReadsBack(
                format,
                "SELECT 1 AS id, '12' AS code, '007' AS zip, DATE '2024-02-29' AS d, -0.50 AS n, 1e-7 AS r, true AS b, TIMESTAMP '2024-02-29 01:02:03.4' AS ts");
        assertReadsBack(format, "SELECT * FROM (VALUES (1), (NULL), (3), (NULL)) t (v)");
        assertReadsBack(format, "SELECT * FROM (VALUES ('x'), (''), (NULL)) t (word)");
    }

    @ParameterizedTest
    @EnumSource
    void controlCharactersNeverReachATerminal(Format format) throws IOException {
        Files.writeString(folder.resolve("odd.csv"), "id,\"a\u001bb\"\n1,\"\u001b[2J\u0007\u009b\r\u202e\"\n");
        onTerminal = true;
        Outcome outcome =
                run("--format", format.name(), "SELECT * FROM odd; SELECT CAST(\"a\u001bb\" AS DATE) FROM odd");
        assertThat(List.of(outcome.out, outcome.err))
                .allSatisfy(text ->
                        assertThat(text).contains("\\u001b").doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\n\t]]"));
    }

    @Test
    void runsScriptsAndStandardInputUpToTheFirstError() throws IOException {
        input =
                "-- it's; a comment\nCREATE VIEW v AS SELECT ';' AS \"a;\";\n/* ; */ SELECT * FROM v;;\nSELECT nme FROM cities; SELECT 2";
        Outcome outcome = run("--format", "csv");
        assertThat(outcome.code).isEqualTo(1);
        assertThat(outcome.out).isEqualTo("\"a;\"\n\";\"\n");
        assertThat(outcome.err)
                .startsWith("Error: ")
                .contains("nme", "name", "starts on line 4")
                .hasLineCount(2);
        Path script = Files.writeString(folder.resolve("script.sql"), "\uFEFF" + input);
        assertThat(run("--format", "csv", "--file", script.toString())).isEqualTo(outcome);
    }

    @Test
    void settingsAndWarningsPassThrough() throws IOException {
        Files.writeString(folder.resolve("t.csv"), "a&b\n1&2\n3\n4&5\n");
        Outcome outcome = run("--set", "t.separator=&", "--format", "csv", "SELECT sum(b) AS s FROM t");
        assertThat(outcome.out).isEqualTo("s\n7\n");
        assertThat(outcome.err).startsWith("Warning: ").contains("t.csv");
        assertThat(outcome.code).isZero();
    }

    @Test
    void exitCodesTellUsageFromFailure() {
        assertThat(run("--help").out).contains("--format", "separator", "Examples:");
        assertThat(run("--version").out).contains("kernel");
        assertThat(run("--format", "xml", CITIES).code).isEqualTo(2);
        assertThat(run("--file", "script.sql", CITIES).code).isEqualTo(2);
        assertThat(run("--file", "missing.sql").code).isEqualTo(1);
        assertThat(run("--set", "seperator=;", CITIES).code).isEqualTo(1);
        assertThat(run("DELETE FROM cities").err).contains("read-only");
    }

    @Test
    void sqlMayStartWithAComment() {
        assertThat(run("--format", "csv", "-- the answer\nSELECT 42 AS a")).isEqualTo(new Outcome(0, "a\n42\n", ""));
    }

    /** JSON tells NULL from text and text from numbers. */
    private void assertReadsBack(String format, String sql) throws IOException {
        Outcome exported = run("--format", format, sql);
        assertThat(exported.err).isEmpty();
        Files.writeString(folder.resolve("copy.txt"), exported.out);
        assertThat(run("--format", "json", "SELECT * FROM copy"))
                .as(exported.out)
                .isEqualTo(run("--format", "json", sql));
    }

    private Outcome run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintWriter(err),
                UTF_8,
                false,
                false,
                () -> onTerminal,
                () -> false);
        int code = Main.run(
                console,
                Stream.concat(Stream.of(folder.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
        return new Outcome(code, out.toString(UTF_8), err.toString());
    }
}
