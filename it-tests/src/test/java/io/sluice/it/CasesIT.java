package io.sluice.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the files and queries under {@code cases}, whose README gives the format. */
class CasesIT {
    private static final Path CASES = Path.of("cases");
    private static final Map<String, LargeFile> LARGE_FILES = Map.of(
            "empty-until-late",
            new LargeFile(
                    "n,refund",
                    300_003,
                    n -> n <= 300_000 ? "" : List.of("9", "100", "4").get(n - 300_001)),
            "first-quote-after-sample",
            new LargeFile("n,vendor", 300_010, n -> n == 300_000 ? "\"Rope, Twine \"\"and\"\" Cord\"" : "Plain Goods"),
            "text-after-sample",
            new LargeFile("n,code", 300_050, n -> n == 300_000 ? "R-77" : String.valueOf(1000 + n % 500)));

    record Case(
            String about,
            String sql,
            String options,
            List<String> columns,
            List<String> kinds,
            List<List<String>> rows,
            List<String> error) {}

    /** A column of row numbers from 1, and a second column. */
    private record LargeFile(String header, int rows, IntFunction<String> second) {
        void write(Path file) throws IOException {
            try (Writer out = Files.newBufferedWriter(file)) {
                out.write(header + "\n");
                for (int row = 1; row <= rows; row++) {
                    out.write(row + "," + second.apply(row) + "\n");
                }
            }
        }
    }

    static List<Arguments> cases() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        try (Stream<Path> entries = Files.list(CASES)) {
            for (Path folder : entries.filter(Files::isDirectory).sorted().toList()) {
                String name = folder.getFileName().toString();
                for (int chunk : LARGE_FILES.containsKey(name) ? List.of(0, 1000) : List.of(0, 1, 7, 64)) {
                    cases.add(arguments(name, chunk == 0 ? "" : "&chunkSize=" + chunk));
                }
            }
        }
        return cases;
    }

    /** Each run gets its own copy of the file, so that none builds on what another has learned. */
    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("cases")
    void givesTheExpectedAnswer(String name, String chunkSetting, @TempDir Path folder) throws Exception {
        Case expected = new ObjectMapper()
                .readValue(CASES.resolve(name).resolve("case.json").toFile(), Case.class);
        if (LARGE_FILES.containsKey(name)) {
            LARGE_FILES.get(name).write(folder.resolve("t.csv"));
        } else {
            Files.copy(CASES.resolve(name).resolve("t.csv"), folder.resolve("t.csv"));
        }
        String url = "jdbc:csv:" + folder + "?threads=3" + chunkSetting
                + (expected.options() == null ? "" : "&" + expected.options());
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(expected.sql())) {
            List<List<String>> rows = read(result);
            assertThat(expected.rows()).as("an error, not %s", rows).isNotNull();
            assertColumns(expected, result.getMetaData());
            assertThat(canonical(rows, result.getMetaData()))
                    .as(expected.about())
                    .isEqualTo(canonical(expected.rows(), result.getMetaData()));
        } catch (SQLException e) {
            if (expected.error() == null) {
                throw e;
            }
            // The folder's name is random, and could hold the line number by chance.
            assertThat(e.getMessage().replace(folder.toString(), "")).contains(expected.error());
        }
    }

    private static List<List<String>> read(ResultSet result) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        while (result.next()) {
            List<String> row = new ArrayList<>();
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                row.add(result.getString(column));
            }
            rows.add(row);
        }
        return rows;
    }

    private static void assertColumns(Case expected, ResultSetMetaData columns) throws SQLException {
        List<String> labels = new ArrayList<>();
        List<String> kinds = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            labels.add(columns.getColumnLabel(column));
            boolean any = expected.kinds() != null
                    && column <= expected.kinds().size()
                    && expected.kinds().get(column - 1).equals("any");
            kinds.add(any ? "any" : kind(columns, column));
        }
        if (expected.columns() != null) {
            assertThat(labels).isEqualTo(expected.columns());
        }
        if (expected.kinds() != null) {
            assertThat(kinds).isEqualTo(expected.kinds());
        }
    }

    /** Spells each value of a numeric column in one way. */
    private static List<List<String>> canonical(List<List<String>> rows, ResultSetMetaData columns)
            throws SQLException {
        List<List<String>> result = new ArrayList<>();
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>();
            for (String cell : row) {
                boolean number = cell != null && kind(columns, cells.size() + 1).matches("integer|number");
                cells.add(number ? new BigDecimal(cell).stripTrailingZeros().toPlainString() : cell);
            }
            result.add(cells);
        }
        return result;
    }

    private static String kind(ResultSetMetaData columns, int column) throws SQLException {
        return switch (columns.getColumnType(column)) {
            case Types.INTEGER, Types.BIGINT -> "integer";
            case Types.DECIMAL, Types.DOUBLE -> "number";
            case Types.VARCHAR -> "text";
            case Types.BOOLEAN -> "boolean";
            case Types.DATE -> "date";
            case Types.TIME -> "time";
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> "timestamp";
            default -> columns.getColumnTypeName(column);
        };
    }
}
