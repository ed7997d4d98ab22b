package io.sluice.it.benchmark;

import com.google.common.math.Quantiles;
import io.sluice.it.compare.Getter;
import io.sluice.it.compare.ResultComparison;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** The runs of one query on one engine. After a failure it runs no more. */
final class Trial implements AutoCloseable {
    /** Takes what was read, so that the JIT compiler cannot drop the reading. */
    static volatile long sink;

    private final Connection connection;
    private final Workload.Query query;
    private final boolean prepare;
    private final List<Double> milliseconds = new ArrayList<>();

    private PreparedStatement prepared;
    private Getter[] getters;
    private long rows;
    private String failure;
    private String difference;

    Trial(Connection connection, Workload.Query query, boolean prepare) {
        this.connection = connection;
        this.query = query;
        this.prepare = prepare;
        try (Statement statement = connection.createStatement()) {
            for (String sql : query.setUp()) {
                statement.execute(sql);
            }
        } catch (SQLException e) {
            failure = e.getMessage();
        }
    }

    /** Times one run, which reads every cell with the getters that the reference uses. */
    void run(Trial reference) {
        if (failure != null) {
            return;
        }
        long start = System.nanoTime();
        try (Statement statement = connection.createStatement();
                ResultSet result = prepare ? prepared().executeQuery() : statement.executeQuery(query.sql())) {
            if (getters == null) {
                getters = reference.getters != null
                        ? reference.getters
                        : Getter.of(result.getMetaData()).toArray(Getter[]::new);
            }
            rows = read(result, getters);
        } catch (SQLException | RuntimeException e) {
            failure = e.toString();
        }
        milliseconds.add((System.nanoTime() - start) / 1e6);
    }

    /** Compares the answers, in a run of its own that is not timed. */
    void check(Trial reference) {
        if (failure == null && reference.failure == null) {
            try {
                difference = ResultComparison.difference(reference.connection, connection, query.sql())
                        .orElse(null);
            } catch (SQLException e) {
                failure = e.toString();
            }
        }
    }

    long rows() {
        return rows;
    }

    /** The time of a run, from 1; NaN after a failure, or if there were fewer. */
    double time(int run) {
        return failure != null || run > milliseconds.size() ? Double.NaN : milliseconds.get(run - 1);
    }

    /** The median time of the last runs, or NaN after a failure. */
    double median(int runs) {
        int all = milliseconds.size();
        return failure != null ? Double.NaN : Quantiles.median().compute(milliseconds.subList(all - runs, all));
    }

    /** Why the query failed or how its answer was wrong, or null. */
    String problem() {
        if (failure != null) {
            return "failed: " + failure.lines().findFirst().orElse("");
        }
        return difference == null ? null : "gave another answer: " + difference;
    }

    @Override
    public void close() throws SQLException {
        if (prepared != null) {
            prepared.close();
        }
    }

    private PreparedStatement prepared() throws SQLException {
        if (prepared == null) {
            prepared = connection.prepareStatement(query.sql());
        }
        return prepared;
    }

    /** Reads every cell, and returns the number of rows. */
    static long read(ResultSet result, Getter[] getters) throws SQLException {
        long count = 0;
        long sum = 0;
        for (; result.next(); count++) {
            for (int column = 0; column < getters.length; column++) {
                sum += getters[column].touch(result, column + 1);
            }
        }
        sink = sum;
        return count;
    }
}
