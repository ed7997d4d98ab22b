package io.sluice.it.generator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.it.compare.ResultComparison;
import io.sluice.it.compare.ResultOrder;
import io.sluice.it.safety.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs {@code -Dqueries=N} queries, numbered from {@code -Dseed=S}. A query's number fixes it, its data and its
 * settings, so {@code -Dseed=S -Dqueries=1} repeats one.
 */
class GeneratedQueriesIT {
    private static final long FIRST = Long.getLong("seed", 0);
    private static final long END = FIRST + Long.getLong("queries", 300);
    private static final int QUERIES_PER_DATA_SET = 75;
    private static final int FAILURES_SHOWN = 40;
    private static final int TIMEOUT_SECONDS = 120;

    /** The data sets take these in turn. The last has little memory, but chunks so small that many threads have room. */
    private static final List<Setting> SETTINGS = List.of(
            new Setting("", 300),
            new Setting("&chunkSize=300", 200),
            new Setting("&chunkSize=4096&memory=1MB", 2000),
            new Setting("&chunkSize=300&memory=8MB", 1000));

    private record Setting(String url, int rows) {}

    private final List<String> failures = new ArrayList<>();
    private int refusedByDuckDb;
    private int refusedForMemory;

    /** The queries run in a JVM of their own, because a JVM has no more helper threads than processors. */
    @Test
    void answersAreDuckDbsOnAnyNumberOfThreads(@TempDir Path root) throws IOException, InterruptedException {
        List<String> flags = new ArrayList<>(ChildJvm.flags("256m", 64));
        flags.addAll(List.of("-Dseed=" + FIRST, "-Dqueries=" + (END - FIRST)));
        ChildJvm.run(flags, GeneratedQueriesIT.class, List.of(root.toString())).forEach(System.out::println);
    }

    static void main(String[] arguments) throws IOException, SQLException {
        new GeneratedQueriesIT().runAll(Path.of(arguments[0]));
    }

    private void runAll(Path root) throws IOException, SQLException {
        for (long dataSet = FIRST / QUERIES_PER_DATA_SET; dataSet * QUERIES_PER_DATA_SET < END; dataSet++) {
            runDataSet(dataSet, Files.createDirectory(root.resolve("set" + dataSet)));
        }
        System.out.printf(
                "%d queries: %d failed, %d refused by DuckDB, %d refused for memory%n",
                END - FIRST, failures.size(), refusedByDuckDb, refusedForMemory);
        String shortest = failures.stream()
                .sorted(Comparator.comparingInt(String::length))
                .limit(FAILURES_SHOWN)
                .collect(joining("\n"));
        assertThat(failures.size())
                .as("failures, of which the shortest are:%n%s%n", shortest)
                .isZero();
        assertThat(refusedByDuckDb + refusedForMemory)
                .as("queries left unchecked")
                .isLessThanOrEqualTo((int) (END - FIRST) / 50);
    }

    private void runDataSet(long dataSet, Path folder) throws IOException, SQLException {
        Setting setting = SETTINGS.get((int) (dataSet % SETTINGS.size()));
        String url = "jdbc:csv:" + folder + "?cache=off" + setting.url();
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:;threads=1");
                Connection serial = DriverManager.getConnection(url + "&threads=1");
                Connection three = DriverManager.getConnection(url + "&threads=3");
                Connection sixteen = DriverManager.getConnection(url + "&threads=16");
                Connection sixtyFour = DriverManager.getConnection(url + "&threads=64")) {
            List<Connection> connections = List.of(serial, three, sixteen, sixtyFour);
            Dice dice = new Dice(dataSet);
            AwkwardTables.create("t", setting.rows(), dice, folder, duckDb);
            AwkwardTables.create("u", 50, dice, folder, duckDb);
            long first = dataSet * QUERIES_PER_DATA_SET;
            for (long seed = Math.max(FIRST, first); seed < Math.min(END, first + QUERIES_PER_DATA_SET); seed++) {
                Connection parallel = connections.get((int) (seed % connections.size()));
                QueryGenerator generator = new QueryGenerator(seed);
                if (seed % 5 == 0) {
                    List<GeneratedQuery> forms = generator.partition();
                    check(seed, forms.get(1), () -> partitionDifference(forms.get(0), forms.get(1), parallel));
                } else {
                    GeneratedQuery query = generator.query();
                    boolean alsoSerial = seed % 5 == 1 && !parallel.equals(serial);
                    check(seed, query, () -> difference(query, duckDb, alsoSerial ? serial : null, parallel));
                }
            }
        }
    }

    private interface Check {
        Optional<String> difference() throws SQLException;
    }

    private void check(long seed, GeneratedQuery query, Check check) {
        Optional<String> problem;
        try {
            problem = check.difference();
        } catch (SQLException | RuntimeException | AssertionError e) {
            // A RANGE frame with an offset needs its whole partition, which may not fit in the tiny budget.
            boolean tooLarge = e.toString().matches(".*not enough memory for (the rows of one group|one partition).*");
            refusedForMemory += tooLarge ? 1 : 0;
            problem = tooLarge ? Optional.empty() : Optional.of(e.toString());
        }
        problem.map(text -> "seed %d: %s%n    %s".formatted(seed, query, text)).ifPresent(failure -> {
            failures.add(failure);
            System.out.println(failure);
        });
    }

    /** With a serial connection, also checks that the order of rows does not depend on the threads. */
    private Optional<String> difference(GeneratedQuery query, Connection duckDb, Connection serial, Connection parallel)
            throws SQLException {
        ResultSet expected;
        try {
            expected = run(duckDb.prepareStatement(query.withLiterals()));
        } catch (SQLException e) {
            refusedByDuckDb++;
            return Optional.empty();
        }
        List<Integer> all = IntStream.range(0, expected.getMetaData().getColumnCount())
                .boxed()
                .toList();
        try (expected;
                ResultSet actual = run(query.prepare(parallel))) {
            Optional<String> difference = ResultComparison.difference(
                    expected, actual, ResultOrder.columns(query.text(), expected.getMetaData()));
            if (difference.isPresent() || serial == null) {
                return difference;
            }
        }
        try (ResultSet one = run(query.prepare(serial));
                ResultSet several = run(query.prepare(parallel))) {
            return ResultComparison.difference(one, several, all).map(text -> "one thread against several: " + text);
        }
    }

    private static Optional<String> partitionDifference(GeneratedQuery whole, GeneratedQuery parts, Connection sluice)
            throws SQLException {
        try (ResultSet expected = run(whole.prepare(sluice));
                ResultSet actual = run(parts.prepare(sluice))) {
            return ResultComparison.difference(expected, actual, List.of());
        }
    }

    private static ResultSet run(PreparedStatement statement) throws SQLException {
        statement.closeOnCompletion();
        statement.setQueryTimeout(TIMEOUT_SECONDS);
        return statement.executeQuery();
    }
}
