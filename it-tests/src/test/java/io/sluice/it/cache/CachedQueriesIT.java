package io.sluice.it.cache;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.catalog.SluiceRuntime;
import io.sluice.it.compare.ResultComparison;
import io.sluice.it.compare.ResultOrder;
import io.sluice.it.generator.AwkwardTables;
import io.sluice.it.generator.Dice;
import io.sluice.it.generator.GeneratedQuery;
import io.sluice.it.generator.QueryGenerator;
import io.sluice.jdbc.connection.SluiceConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs {@code -DcachedQueries=N} generated queries, numbered from {@code -Dseed=S}, against DuckDB. The files are
 * swapped for others again and again, under connections that stay open, and each query runs as the cache fills.
 */
class CachedQueriesIT {
    private static final long FIRST = Long.getLong("seed", 0);
    private static final long END = FIRST + Long.getLong("cachedQueries", 25);
    private static final int QUERIES_PER_SWAP = 5;
    private static final int VERSIONS = 3;
    private static final int RUNS = 4;

    /** Its clock is ahead, because a file that was written in the last two seconds is not cached. */
    private final SluiceRuntime runtime =
            new SluiceRuntime(3, InstantSource.offset(InstantSource.system(), Duration.ofHours(1)));

    private final List<String> failures = new ArrayList<>();
    private int checked;

    @Test
    void answersAreDuckDbsWithTheCacheColdWarmAndTiny(@TempDir Path root) throws Exception {
        List<Connection> references = new ArrayList<>();
        for (int version = 0; version < VERSIONS; version++) {
            Path folder = Files.createDirectory(root.resolve("version" + version));
            references.add(DriverManager.getConnection("jdbc:duckdb:;threads=1"));
            Dice dice = new Dice(FIRST + version);
            AwkwardTables.create("t", 300, dice, folder, references.get(version));
            AwkwardTables.create("u", 50, dice, folder, references.get(version));
        }
        Path live = Files.createDirectory(root.resolve("live"));
        String url = "jdbc:csv:" + live + "?threads=3&chunkSize=6000&cache=";
        try (Connection off = SluiceConnection.open(url + "off", new Properties(), runtime);
                Connection tiny = SluiceConnection.open(url + "16KB", new Properties(), runtime);
                Connection roomy = SluiceConnection.open(url + "auto", new Properties(), runtime)) {
            Files.delete(live);
            for (long first = FIRST; first < END; first += QUERIES_PER_SWAP) {
                long swap = first / QUERIES_PER_SWAP;
                Path home = root.resolve("version" + swap % VERSIONS);
                Files.move(home, live);
                for (long seed = first; seed < Math.min(END, first + QUERIES_PER_SWAP); seed++) {
                    check(seed, references.get((int) (swap % VERSIONS)), off, swap % 4 == 2 ? tiny : roomy);
                }
                Files.move(live, home);
            }
        } finally {
            for (Connection reference : references) {
                reference.close();
            }
        }
        assertThat(failures).isEmpty();
        assertThat(checked).as("queries that DuckDB answered").isGreaterThanOrEqualTo((int) (END - FIRST) * 9 / 10);
    }

    private void check(long seed, Connection duckDb, Connection off, Connection cached) {
        GeneratedQuery query = new QueryGenerator(seed).query();
        ResultSet expected;
        try {
            expected = run(duckDb.prepareStatement(query.withLiterals()));
        } catch (SQLException refused) {
            return;
        }
        checked++;
        try (expected) {
            List<Integer> all = IntStream.range(0, expected.getMetaData().getColumnCount())
                    .boxed()
                    .toList();
            for (int run = 1; run < RUNS; run++) {
                try (ResultSet actual = run(query.prepare(cached));
                        ResultSet uncached = run(query.prepare(off))) {
                    note(
                            seed,
                            query,
                            "run " + run + " against cache=off",
                            ResultComparison.difference(uncached, actual, all));
                }
            }
            try (ResultSet actual = run(query.prepare(cached))) {
                List<Integer> ordered = ResultOrder.columns(query.text(), expected.getMetaData());
                note(seed, query, "against DuckDB", ResultComparison.difference(expected, actual, ordered));
            }
        } catch (SQLException e) {
            note(seed, query, "failed", Optional.of(e.toString()));
        }
    }

    private void note(long seed, GeneratedQuery query, String what, Optional<String> difference) {
        difference.ifPresent(text -> failures.add("seed %d: %s%n    %s: %s%n".formatted(seed, query, what, text)));
    }

    private static ResultSet run(PreparedStatement statement) throws SQLException {
        statement.closeOnCompletion();
        return statement.executeQuery();
    }
}
