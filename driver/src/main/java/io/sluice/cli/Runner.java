package io.sluice.cli;

import static java.util.Objects.requireNonNull;

import io.sluice.cli.Printer.Heading;
import io.sluice.jdbc.connection.SluiceStatement;
import io.sluice.jdbc.results.SluiceResultSet;
import java.io.IOException;
import java.io.Reader;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs statements, and prints their results, warnings and progress. */
final class Runner {
    private final Connection connection;
    private final Console console;
    private volatile @Nullable Statement running;
    private Format format;

    Runner(Connection connection, Console console, Format format) {
        this.connection = connection;
        this.console = console;
        this.format = format;
    }

    void setFormat(Format format) {
        this.format = format;
    }

    /** Runs the statements in order, up to the first that fails. */
    void runScript(Reader text) throws SQLException, IOException {
        Script script = new Script(text);
        boolean afterResult = false;
        for (String sql = script.next(); sql != null; sql = script.next()) {
            try {
                afterResult |= run(sql, afterResult);
            } catch (SQLException e) {
                // The engine counts lines from the start of the statement.
                String place = "\nThe statement starts on line " + script.line() + " of the script.";
                throw script.line() == 1 ? e : new SQLException(e.getMessage() + place, e.getSQLState(), e);
            }
        }
    }

    /** Stops the statement that is running, from another thread. */
    void cancel() {
        Statement statement = running;
        try {
            if (statement != null) {
                statement.cancel();
            }
        } catch (SQLException e) {
            // It has just ended, so there is nothing to stop.
        }
    }

    /** Returns whether the statement had a result. */
    private boolean run(String sql, boolean afterResult) throws SQLException, IOException {
        try (SluiceStatement statement = connection.createStatement().unwrap(SluiceStatement.class)) {
            running = statement;
            boolean hasResult;
            try (ProgressLine progress = new ProgressLine(console, statement::getRowsRead)) {
                hasResult = statement.execute(sql);
                if (hasResult) {
                    print(
                            requireNonNull(statement.getResultSet()).unwrap(SluiceResultSet.class),
                            progress,
                            afterResult);
                }
            } finally {
                running = null;
                console.out().flush();
            }
            for (SQLWarning warning = statement.getWarnings(); warning != null; warning = warning.getNextWarning()) {
                console.report("Warning", warning.getMessage());
            }
            return hasResult;
        }
    }

    private void print(SluiceResultSet result, ProgressLine progress, boolean afterResult)
            throws SQLException, IOException {
        List<Heading> headings = Heading.of(result.getMetaData());
        ResultOutput lines = new ResultOutput(console, progress);
        // Fetched before anything is printed, so that a statement that fails at once prints only its error.
        boolean hasRow = result.next();
        if (afterResult) {
            lines.print("");
        }
        Printer printer = format.start(headings, lines);
        long rows = 0;
        for (; hasRow; hasRow = result.next()) {
            printer.row(result);
            rows++;
        }
        printer.finish(rows);
    }
}
