package io.sluice.it.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import io.sluice.it.compare.ResultComparison;
import io.sluice.it.compare.ResultOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the statements under {@code sql}, whose README gives the format. */
class SqlCasesIT {
    private static final Path CASES = Path.of("sql");
    private static final Path TABLES = CASES.resolve("tables");
    private static final List<Connection> CONNECTIONS = new ArrayList<>();
    private static Connection duckDb;

    @BeforeAll
    static void loadDuckDb() throws IOException, SQLException {
        duckDb = open("jdbc:duckdb:;threads=1");
        try (Statement statement = duckDb.createStatement()) {
            for (Path file : files(TABLES, ".csv")) {
                statement.execute("""
                        CREATE TABLE "%s" AS FROM read_csv('%s', header = true, nullstr = ['', '\\N'],
                        auto_type_candidates = ['BOOLEAN', 'BIGINT', 'DECIMAL(15,2)', 'DATE', 'TIMESTAMP'])""".formatted(file.getFileName().toString().replace(".csv", ""), file));
            }
        }
    }

    @AfterAll
    static void disconnect() throws SQLException {
        for (Connection connection : CONNECTIONS) {
            connection.close();
        }
    }

    @TestFactory
    List<DynamicTest> statements() throws IOException, SQLException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : files(CASES, ".sql")) {
            Connection sluice = open("jdbc:csv:" + TABLES + "?cache=off");
            SqlCase.read(file).forEach(each -> tests.add(dynamicTest(each.sql(), () -> check(each, sluice))));
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private static void check(SqlCase given, Connection sluice) throws SQLException {
        if (given.expected().containsKey("error")) {
            SQLException failure = catchThrowableOfType(SQLException.class, () -> text(given, sluice, given.sql()));
            assertThat((Throwable) failure).as("the failure of %s", given.sql()).isNotNull();
            assertThat(failure.getSQLState() + " " + failure.getMessage())
                    .as(given.sql())
                    .doesNotContain("Internal error")
                    .contains(given.expected().get("error"));
            return;
        }
        try (PreparedStatement statement = given.prepare(sluice, given.sql())) {
            if (statement.execute()) {
                checkResult(given, statement.getResultSet());
                checkWarnings(given, statement.getWarnings());
            }
        }
        for (String part : given.expected().get("plan")) {
            assertThat(text(given, sluice, "EXPLAIN " + given.sql())).containsPattern(pattern(part));
        }
        for (String part : given.expected().get("no plan")) {
            assertThat(text(given, sluice, "EXPLAIN " + given.sql())).doesNotContainPattern(pattern(part));
        }
    }

    private static void checkResult(SqlCase given, ResultSet actual) throws SQLException {
        StringJoiner labels = new StringJoiner("|");
        for (int column = 1; column <= actual.getMetaData().getColumnCount(); column++) {
            labels.add(actual.getMetaData().getColumnLabel(column));
        }
        given.expected().get("labels").forEach(wanted -> assertThat(labels).hasToString(wanted));
        if (given.expected().containsKey("rows")) {
            assertThat(text(actual))
                    .as(given.sql())
                    .matches(pattern(given.expected().get("rows").get(0)));
            return;
        }
        try (PreparedStatement statement = given.prepare(duckDb, given.reference());
                ResultSet expected = statement.executeQuery()) {
            List<Integer> ordered = ResultOrder.columns(given.reference(), expected.getMetaData());
            assertThat(ResultComparison.difference(expected, actual, ordered))
                    .as(given.sql())
                    .isEmpty();
        }
    }

    private static void checkWarnings(SqlCase given, SQLWarning warning) {
        if (given.expected().containsKey("warning")) {
            assertThat(String.valueOf(warning))
                    .as(given.sql())
                    .contains(given.expected().get("warning"));
        } else {
            assertThat((Throwable) warning).as(given.sql()).isNull();
        }
    }

    private static String text(SqlCase given, Connection sluice, String sql) throws SQLException {
        try (PreparedStatement statement = given.prepare(sluice, sql)) {
            return statement.execute() ? text(statement.getResultSet()) : "";
        }
    }

    private static String text(ResultSet result) throws SQLException {
        StringJoiner rows = new StringJoiner("; ");
        while (result.next()) {
            StringJoiner row = new StringJoiner("|");
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                String cell = result.getString(column);
                row.add(cell == null ? "NULL" : cell);
            }
            rows.add(row.toString());
        }
        return rows.toString();
    }

    private static String pattern(String text) {
        return Splitter.on("...").splitToStream(text).map(Pattern::quote).collect(joining(".*"));
    }

    private static Connection open(String url) throws SQLException {
        Connection connection = DriverManager.getConnection(url);
        CONNECTIONS.add(connection);
        return connection;
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
