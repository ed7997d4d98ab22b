package io.sluice.jdbc.connection;

import io.sluice.engine.Query;
import io.sluice.engine.ResultColumn;
import io.sluice.engine.Rows;
import io.sluice.error.ErrorCode;
import io.sluice.exec.task.Cancellation;
import io.sluice.jdbc.results.KeptPages;
import io.sluice.jdbc.results.Pages;
import io.sluice.jdbc.results.ResultOwner;
import io.sluice.jdbc.results.SluiceResultSet;
import io.sluice.jdbc.results.StreamedPages;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.support.Warnings;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs statements, one at a time. It takes no lock, so that another thread can always cancel or close it at once. */
public class SluiceStatement extends StatementOptions {
    private static final int NO_COUNT = -1;

    private final SluiceConnection connection;
    private final Warnings warnings = new Warnings();
    private volatile Cancellation cancellation = new Cancellation();
    private volatile @Nullable SluiceResultSet result;
    private volatile boolean closed;
    private int updateCount = NO_COUNT;

    SluiceStatement(SluiceConnection connection, int resultSetType) {
        super(resultSetType);
        this.connection = connection;
    }

    @Override
    public boolean execute(String sql) throws SQLException {
        return run(() -> connection.prepare(sql), List.of()) != null;
    }

    @Override
    public ResultSet executeQuery(String sql) throws SQLException {
        return requireRows(run(() -> connection.prepare(sql), List.of()));
    }

    @Override
    public int executeUpdate(String sql) throws SQLException {
        return requireNoRows(execute(sql));
    }

    @Override
    public @Nullable ResultSet getResultSet() throws SQLException {
        checkOpen();
        return result;
    }

    @Override
    public int getUpdateCount() throws SQLException {
        checkOpen();
        return updateCount;
    }

    @Override
    public boolean getMoreResults() throws SQLException {
        checkOpen();
        updateCount = NO_COUNT;
        discardResult();
        return false;
    }

    @Override
    public boolean getMoreResults(int current) throws SQLException {
        return switch (current) {
            case CLOSE_CURRENT_RESULT, CLOSE_ALL_RESULTS -> getMoreResults();
            case KEEP_CURRENT_RESULT -> throw Errors.unsupported("several open results of one statement");
            default -> throw Errors.invalidArgument(current + " does not say what to do with the current result.");
        };
    }

    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        checkOpen();
        return warnings.first();
    }

    @Override
    public void clearWarnings() throws SQLException {
        checkOpen();
        warnings.clear();
    }

    @Override
    public Connection getConnection() throws SQLException {
        checkOpen();
        return connection;
    }

    @Override
    public void cancel() throws SQLException {
        checkOpen();
        stopRun();
        SluiceResultSet open = result;
        if (open != null) {
            open.stop(Errors.of(ErrorCode.CANCELLED, "The query was cancelled."));
        }
    }

    /** The rows that the current run has read from files so far, for a display of progress. Any thread may ask. */
    public long getRowsRead() {
        return cancellation.rowsRead();
    }

    @Override
    public boolean isClosed() {
        return closed || connection.isClosed();
    }

    @Override
    public void close() throws SQLException {
        closed = true;
        stopRun();
        discardResult();
    }

    @Override
    final void checkOpen() throws SQLException {
        connection.checkOpen();
        if (closed) {
            throw Errors.misuse("The statement is closed.");
        }
    }

    /** Tells the threads of the current run to stop, and does not wait for them. */
    final void stopRun() {
        cancellation.cancel();
    }

    /** Closes the previous result and runs a query. Returns its result, or null if it has none. */
    final @Nullable ResultSet run(Supplier<Query> query, List<@Nullable Object> parameters) throws SQLException {
        getMoreResults();
        warnings.clear();
        Cancellation run = new Cancellation(Duration.ofSeconds(timeoutSeconds));
        cancellation = run;
        connection.track(this);
        SluiceResultSet opened = null;
        try {
            // Checked before and after, so that a close from another thread either sees this run or is seen by it.
            checkOpen();
            Rows rows = query.get().execute(parameters, maxRows, run);
            opened = rows == null ? null : open(rows, run);
            updateCount = rows == null ? 0 : NO_COUNT;
            result = opened;
            if (isClosed()) {
                close();
            }
            checkOpen();
            return opened;
        } catch (RuntimeException | Error e) {
            throw Errors.translate(e);
        } finally {
            if (opened == null) {
                connection.forget(this);
            }
        }
    }

    final ResultSet requireRows(@Nullable ResultSet rows) throws SQLException {
        if (rows == null) {
            throw Errors.misuse("The statement ran, but has no result. Call execute or executeUpdate for it.");
        }
        return rows;
    }

    final int requireNoRows(boolean hasRows) throws SQLException {
        if (hasRows) {
            discardResult();
            throw Errors.misuse("The statement has a result. Call execute or executeQuery for it.");
        }
        return 0;
    }

    private void resultClosed(ResultSet closedResult) {
        connection.forget(this);
        if (closeOnCompletion && closedResult.equals(result)) {
            closed = true;
        }
    }

    /** Warnings go to both statement and result, since tools read one or the other. */
    private SluiceResultSet open(Rows rows, Cancellation run) {
        Warnings resultWarnings = new Warnings();
        Pages pages = new StreamedPages(rows, run, warning -> {
            warnings.add(warning);
            resultWarnings.add(warning);
        });
        if (resultSetType != ResultSet.TYPE_FORWARD_ONLY) {
            pages = new KeptPages(
                    pages, rows.columns().stream().map(ResultColumn::type).toList(), connection.catalog());
        }
        ResultOwner owner = new ResultOwner(this, maxFieldSize, fetchSize, fetchDirection, this::resultClosed);
        return new SluiceResultSet(rows.columns(), pages, owner, resultWarnings);
    }

    private void discardResult() throws SQLException {
        SluiceResultSet open = result;
        result = null;
        if (open != null) {
            open.close();
        }
    }
}
