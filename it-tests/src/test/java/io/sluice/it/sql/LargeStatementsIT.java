package io.sluice.it.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Statements on both sides of each limit, on a thread with as small a stack as servers give. */
class LargeStatementsIT {
    private static final int STACK_BYTES = 512 << 10;
    private static final int COLUMNS = 30_000;
    private static final String REFUSED = "54000";

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeFiles() throws IOException {
        Files.writeString(folder.resolve("t.csv"), "a\n1\n2\n3\n");
        Files.writeString(
                folder.resolve("wide.csv"),
                list(COLUMNS, ",", n -> "c" + n) + "\n" + list(COLUMNS, ",", n -> "" + n) + "\n");
    }

    static List<Arguments> statements() {
        String count = "SELECT count(*) FROM t WHERE ";
        return List.of(
                arguments("IN list", count + "a IN (" + list(10_000, ",", n -> "" + (n + 1)) + ")", "2"),
                arguments("IN parameters", count + "a IN (" + list(10_000, ",", n -> "?") + ")", "3"),
                arguments("OR terms", count + list(1_000, " OR ", n -> "(a > " + n + " AND a < " + (n + 2) + ")"), "2"),
                arguments("LIKE terms", count + list(6_000, " OR ", n -> "a::TEXT LIKE '" + (n + 1) + "%'"), "2"),
                arguments("AND terms", count + list(6_000, " AND ", n -> "a NOT BETWEEN 3 AND " + (n + 2)), "2"),
                arguments(
                        "too many aggregates",
                        "SELECT " + list(5_001, ",", n -> "max(a + " + n + ")") + " FROM t",
                        REFUSED),
                arguments("OR parameters", count + list(1_000, " OR ", n -> "a = ?"), "3"),
                arguments(
                        "CASE",
                        "SELECT CASE a " + list(2_000, " ", n -> "WHEN " + n + " THEN -" + n) + " END FROM t",
                        "-3"),
                arguments(
                        "VALUES",
                        "SELECT count(*) FROM (VALUES " + list(10_000, ",", n -> "(" + n + ", 'x')") + ")",
                        "10000"),
                arguments("columns", "SELECT * FROM wide WHERE c1 = 1", "" + COLUMNS),
                arguments(
                        "columns of a join",
                        "SELECT t.*, w.* FROM t LEFT JOIN (SELECT * FROM wide) w ON a = c2 ORDER BY c1 DESC NULLS FIRST",
                        "" + COLUMNS),
                arguments(
                        "named columns",
                        "SELECT " + list(COLUMNS, ",", n -> "w.c" + n + " AS x" + n)
                                + " FROM t JOIN wide w ON a = c2 ORDER BY x1, c3",
                        "" + COLUMNS),
                arguments(
                        "expressions of many columns",
                        "SELECT a IN (SELECT a FROM t WHERE a = c2), "
                                + list(500, ",", n -> "c" + n + " + a AS x" + n)
                                + ", CASE WHEN c3 IN (SELECT a FROM t) THEN x7 + sum(c5) OVER (PARTITION BY c1 ORDER BY c2) END"
                                + " FROM t JOIN wide ON a = c2 WHERE x1 = 3 ORDER BY x2, c4 + a",
                        "14"),
                arguments("joins", joins(64), "3"),
                arguments("too many joins", joins(900), REFUSED),
                arguments(
                        "unions",
                        "SELECT sum(a) FROM (" + list(900, " UNION ALL ", n -> "SELECT a FROM t") + ")",
                        "5400"),
                arguments(
                        "distinct unions",
                        "SELECT count(*) FROM (" + list(2_000, " UNION ", n -> "SELECT " + n) + ")",
                        "2000"),
                arguments("doubling", with(8, "SELECT a FROM %1$s UNION ALL SELECT a FROM %1$s"), "1536"),
                arguments("too much doubling", with(40, "SELECT a FROM %1$s UNION ALL SELECT a FROM %1$s"), REFUSED),
                arguments("doubling expressions", with(40, "SELECT a + a AS a FROM %s WHERE a > 0"), "" + (6L << 40)),
                arguments("chain of WITH", with(100, "SELECT a + 1 AS a FROM %s"), "306"),
                arguments("too long a chain", with(5_000, "SELECT a + 1 AS a FROM %s"), REFUSED),
                arguments("CUBE", cube(10), "1024"),
                arguments("too large a CUBE", cube(40), REFUSED),
                arguments("sum", "SELECT " + list(450, " + ", n -> "a") + " FROM t", "1350"),
                arguments("too long a sum", "SELECT " + list(5_000, " + ", n -> "a") + " FROM t", REFUSED),
                arguments("calls", "SELECT " + nested(190, "abs(", "a", ")") + " FROM t", "3"),
                arguments("conditions", count + nested(95, "(a > 1 AND (a = 9 OR ", "a = 2", "))"), "1"),
                arguments(
                        "nested CASE", "SELECT " + nested(190, "CASE WHEN a > 0 THEN ", "a", " END") + " FROM t", "3"),
                arguments("queries in FROM", nested(100, "SELECT a FROM (", "SELECT a FROM t", ")"), "3"),
                arguments("subqueries", nested(25, "SELECT a FROM t WHERE a IN (", "SELECT a FROM t", ")"), "3"),
                arguments(
                        "correlated",
                        "SELECT " + list(40, " + ", n -> "(SELECT max(a) FROM t WHERE a < o.a)")
                                + " FROM t o ORDER BY a",
                        "80"),
                arguments("too deep", "SELECT " + nested(100_000, "(", "1", ")"), REFUSED),
                arguments("too many NOT", "SELECT " + "NOT ".repeat(5_000) + "true", REFUSED),
                arguments("too many signs", "SELECT " + "- ".repeat(5_000) + "a FROM t", REFUSED),
                arguments("too long", "SELECT '" + "x".repeat(3_000_000) + "'", REFUSED));
    }

    /** The answer is the last cell of the last row, or the state of the failure. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("statements")
    void givesTheAnswerOrNamesTheLimit(String name, String sql, String answer) throws Exception {
        FutureTask<String> task = new FutureTask<>(() -> run(sql));
        new Thread(null, task, name, STACK_BYTES).start();
        assertThat(task.get()).isEqualTo(answer);
    }

    private static String run(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:csv:" + folder + "?header=true");
                PreparedStatement statement = connection.prepareStatement(sql)) {
            long parameters = sql.chars().filter(character -> character == '?').count();
            for (int index = 1; index <= parameters; index++) {
                statement.setInt(index, index);
            }
            return answer(statement);
        } catch (SQLException e) {
            return state(e);
        }
    }

    private static String answer(PreparedStatement statement) throws SQLException {
        try (ResultSet result = statement.executeQuery()) {
            String last = null;
            while (result.next()) {
                last = result.getString(result.getMetaData().getColumnCount());
            }
            return last;
        } catch (SQLException e) {
            return state(e);
        }
    }

    private static String state(SQLException failure) throws SQLException {
        if (!failure.getMessage().matches(".*which is the limit\\.")) {
            throw failure;
        }
        return failure.getSQLState();
    }

    private static String joins(int tables) {
        return "SELECT count(*) FROM t t0 "
                + list(tables - 1, " ", n -> "JOIN t t%d ON t%1$d.a = t%d.a".formatted(n, n - 1));
    }

    private static String with(int levels, String step) {
        return "WITH w0 AS (SELECT a FROM t), "
                + list(levels, ", ", n -> "w" + n + " AS (" + step.formatted("w" + (n - 1)) + ")")
                + " SELECT sum(a) FROM w" + levels;
    }

    private static String cube(int keys) {
        return "SELECT count(*) FROM (SELECT 1 FROM t WHERE a = 1 GROUP BY CUBE (" + list(keys, ",", n -> "a + " + n)
                + "))";
    }

    private static String nested(int depth, String before, String innermost, String after) {
        return before.repeat(depth) + innermost + after.repeat(depth);
    }

    private static String list(int count, String separator, IntFunction<String> item) {
        return IntStream.rangeClosed(1, count).mapToObj(item).collect(joining(separator));
    }
}
