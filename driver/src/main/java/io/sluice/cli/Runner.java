package io.sluice.cli;

import io.sluice.cli.Printer.Heading;
import java.io.IOException;
import java.io.Reader;
import java.sql.Connection;
import java.sql.ResultSet;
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
            afterResult |= run(sql, afterResult);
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
        try (Statement statement = connection.createStatement()) {
            running = statement;
            boolean hasResult;
            try (ProgressLine progress = new ProgressLine(console, () -> 0)) {
                hasResult = statement.execute(sql);
                if (hasResult) {
                    print(statement.getResultSet(), progress, afterResult);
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

    private void print(ResultSet result, ProgressLine progress, boolean afterResult) throws SQLException, IOException {
        List<Heading> headings = Heading.of(result.getMetaData());
        Printer.Lines lines = line -> {
            // Progress would get in the way of the rows, or of the pager that shows them.
            if (!console.outIsFile()) {
                progress.close();
            }
            console.out().append(line).append('\n');
        };
        // Fetched before anything is printed, so that a statement that fails at once prints only its error.
        boolean hasRow = result.next();
        if (afterResult) {
            lines.print("");
        }
        Printer printer = format.start(headings, lines, console);
        @Nullable String[] values = new String[headings.size()];
        long rows = 0;
        for (; hasRow; hasRow = result.next()) {
            for (int column = 0; column < values.length; column++) {
                values[column] = result.getString(column + 1);
            }
            printer.row(values);
            rows++;
        }
        printer.finish(rows);
    }
}
