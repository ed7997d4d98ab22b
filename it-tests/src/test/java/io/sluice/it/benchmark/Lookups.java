package io.sluice.it.benchmark;

import com.google.common.math.Quantiles;
import io.sluice.it.compare.Getter;
import io.sluice.it.compare.ResultComparison;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Times prepared lookups, each with a key that has not been used before, and checks some of their answers. */
final class Lookups {
    /** DuckDB reads the files for every key, so it gets only a few. */
    private static final int KEYS_ON_FILES = 5;

    private static final int KEYS_CHECKED = 50;

    private final PrintWriter out;
    private final Map<Engine, Connection> connections;

    Lookups(PrintWriter out, Map<Engine, Connection> connections) {
        this.out = out;
        this.connections = connections;
    }

    /** Returns whether the answers agree. */
    boolean run(List<Workload.Lookup> lookups) throws SQLException {
        boolean agree = true;
        for (Workload.Lookup lookup : lookups) {
            List<Object> keys = keys(lookup);
            double[] sluice = time(Engine.SLUICE, lookup, keys);
            double files = Quantiles.median().compute(time(Engine.DUCKDB, lookup, first(keys, KEYS_ON_FILES)));
            double loaded = Quantiles.median().compute(time(Engine.LOADED, lookup, first(keys, KEYS_CHECKED)));
            out.printf("%s: %s%n", lookup.name(), lookup.sql());
            out.printf(Locale.ROOT, "  duckdb: %.1f ms on the files, %.3f ms on loaded tables%n", files, loaded);
            out.printf(
                    "  sluice, first keys: %s ms%n",
                    Arrays.stream(sluice)
                            .limit(6)
                            .mapToObj(time -> Report.format("%.1f", time))
                            .collect(Collectors.joining(", ")));
            // The JIT compiler is at work for thousands of runs, so each order of magnitude gets its own line.
            for (int from = 10; from < sluice.length; from *= 10) {
                double[] times = Arrays.copyOfRange(sluice, from, Math.min(10 * from, sluice.length));
                double median = Quantiles.median().compute(times);
                out.printf(
                        Locale.ROOT,
                        "  sluice, keys %d to %d: median %.3f ms (%.0fx DuckDB on the files), 99th percentile %.3f ms%n",
                        from + 1,
                        from + times.length,
                        median,
                        files / median,
                        Quantiles.percentiles().index(99).compute(times));
            }
            agree &= check(lookup, first(keys, KEYS_CHECKED));
        }
        out.println(agree ? "All answers agree." : "The answers differ.");
        out.flush();
        return agree;
    }

    private List<Object> keys(Workload.Lookup lookup) throws SQLException {
        List<Object> keys = new ArrayList<>();
        try (Statement statement = connections.get(Engine.LOADED).createStatement();
                ResultSet result = statement.executeQuery(lookup.keys())) {
            while (result.next()) {
                keys.add(result.getObject(1));
            }
        }
        return keys;
    }

    private double[] time(Engine engine, Workload.Lookup lookup, List<Object> keys) throws SQLException {
        double[] milliseconds = new double[keys.size()];
        try (PreparedStatement statement = connections.get(engine).prepareStatement(lookup.sql())) {
            Getter[] getters = Getter.of(statement.getMetaData()).toArray(Getter[]::new);
            for (int key = 0; key < milliseconds.length; key++) {
                long start = System.nanoTime();
                statement.setObject(1, keys.get(key));
                try (ResultSet result = statement.executeQuery()) {
                    if (Trial.read(result, getters) == 0) {
                        throw new SQLException(engine + " found nothing for " + keys.get(key));
                    }
                }
                milliseconds[key] = (System.nanoTime() - start) / 1e6;
            }
        }
        return milliseconds;
    }

    private boolean check(Workload.Lookup lookup, List<Object> keys) throws SQLException {
        try (PreparedStatement reference = connections.get(Engine.LOADED).prepareStatement(lookup.sql());
                PreparedStatement subject = connections.get(Engine.SLUICE).prepareStatement(lookup.sql())) {
            for (Object key : keys) {
                reference.setObject(1, key);
                subject.setObject(1, key);
                try (ResultSet expected = reference.executeQuery();
                        ResultSet actual = subject.executeQuery()) {
                    Optional<String> difference = ResultComparison.difference(expected, actual, List.of());
                    if (difference.isPresent()) {
                        out.println("  for " + key + ": " + difference.get());
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static List<Object> first(List<Object> keys, int count) {
        return keys.subList(0, Math.min(count, keys.size()));
    }
}
