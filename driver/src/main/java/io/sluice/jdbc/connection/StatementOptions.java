package io.sluice.jdbc.connection;

import com.google.common.primitives.Ints;
import io.sluice.jdbc.results.ResultBuilder;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.support.SelfWrapper;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The options that a caller sets on a statement, and the calls for writing that it refuses. */
abstract class StatementOptions extends SelfWrapper implements Statement {
    final int resultSetType;
    long maxRows;
    int maxFieldSize;
    int fetchSize;
    int timeoutSeconds;
    boolean closeOnCompletion;
    boolean poolable;
    int fetchDirection = ResultSet.FETCH_FORWARD;

    StatementOptions(int resultSetType) {
        this.resultSetType = resultSetType;
    }

    abstract void checkOpen() throws SQLException;

    static void checkKeysConstant(int generatedKeys) throws SQLException {
        if (generatedKeys != RETURN_GENERATED_KEYS && generatedKeys != NO_GENERATED_KEYS) {
            throw Errors.invalidArgument(generatedKeys + " does not say whether to return generated keys.");
        }
    }

    @Override
    public long getLargeMaxRows() throws SQLException {
        checkOpen();
        return maxRows;
    }

    @Override
    public void setLargeMaxRows(long rows) throws SQLException {
        checkOpen();
        Errors.checkNotNegative("row limit", rows);
        maxRows = rows;
    }

    @Override
    public int getMaxRows() throws SQLException {
        return Ints.saturatedCast(getLargeMaxRows());
    }

    @Override
    public void setMaxRows(int rows) throws SQLException {
        setLargeMaxRows(rows);
    }

    @Override
    public int getMaxFieldSize() throws SQLException {
        checkOpen();
        return maxFieldSize;
    }

    @Override
    public void setMaxFieldSize(int bytes) throws SQLException {
        checkOpen();
        Errors.checkNotNegative("field size", bytes);
        maxFieldSize = bytes;
    }

    @Override
    public int getQueryTimeout() throws SQLException {
        checkOpen();
        return timeoutSeconds;
    }

    @Override
    public void setQueryTimeout(int seconds) throws SQLException {
        checkOpen();
        Errors.checkNotNegative("timeout", seconds);
        timeoutSeconds = seconds;
    }

    @Override
    public int getFetchSize() throws SQLException {
        checkOpen();
        return fetchSize;
    }

    @Override
    public void setFetchSize(int rows) throws SQLException {
        checkOpen();
        Errors.checkNotNegative("fetch size", rows);
        fetchSize = rows;
    }

    @Override
    public int getFetchDirection() throws SQLException {
        checkOpen();
        return fetchDirection;
    }

    @Override
    public void setFetchDirection(int direction) throws SQLException {
        checkOpen();
        Errors.checkFetchDirection(direction);
        fetchDirection = direction;
    }

    @Override
    public boolean isPoolable() throws SQLException {
        checkOpen();
        return poolable;
    }

    @Override
    public void setPoolable(boolean poolable) throws SQLException {
        checkOpen();
        this.poolable = poolable;
    }

    @Override
    public boolean isCloseOnCompletion() throws SQLException {
        checkOpen();
        return closeOnCompletion;
    }

    @Override
    public void closeOnCompletion() throws SQLException {
        checkOpen();
        closeOnCompletion = true;
    }

    @Override
    public int getResultSetType() throws SQLException {
        checkOpen();
        return resultSetType;
    }

    @Override
    public int getResultSetConcurrency() throws SQLException {
        checkOpen();
        return ResultSet.CONCUR_READ_ONLY;
    }

    @Override
    public int getResultSetHoldability() throws SQLException {
        checkOpen();
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public String enquoteIdentifier(String identifier, boolean alwaysQuote) throws SQLException {
        return Identifiers.enquote(identifier, alwaysQuote);
    }

    @Override
    public boolean isSimpleIdentifier(String identifier) {
        return Identifiers.isSimple(identifier);
    }

    /** Escapes are part of the grammar, so there is nothing to switch off. */
    @Override
    public void setEscapeProcessing(boolean enable) throws SQLException {
        checkOpen();
    }

    /** JDBC asks a driver without positioned updates to ignore this. */
    @Override
    public void setCursorName(String name) throws SQLException {
        checkOpen();
    }

    @Override
    public ResultSet getGeneratedKeys() throws SQLException {
        checkOpen();
        return new ResultBuilder("GENERATED_KEY:long").toResultSet();
    }

    @Override
    public void addBatch(String sql) throws SQLException {
        throw Errors.readOnly();
    }

    @Override
    public void clearBatch() throws SQLException {
        checkOpen();
    }

    @Override
    public int[] executeBatch() throws SQLException {
        checkOpen();
        return new int[0];
    }

    @Override
    public long[] executeLargeBatch() throws SQLException {
        checkOpen();
        return new long[0];
    }

    @Override
    public boolean execute(String sql, int generatedKeys) throws SQLException {
        checkKeysConstant(generatedKeys);
        return execute(sql);
    }

    @Override
    public boolean execute(String sql, int[] keyColumns) throws SQLException {
        return execute(sql);
    }

    @Override
    public boolean execute(String sql, String[] keyColumns) throws SQLException {
        return execute(sql);
    }

    @Override
    public int executeUpdate(String sql, int generatedKeys) throws SQLException {
        checkKeysConstant(generatedKeys);
        return executeUpdate(sql);
    }

    @Override
    public int executeUpdate(String sql, int[] keyColumns) throws SQLException {
        return executeUpdate(sql);
    }

    @Override
    public int executeUpdate(String sql, String[] keyColumns) throws SQLException {
        return executeUpdate(sql);
    }

    @Override
    public long executeLargeUpdate(String sql, int generatedKeys) throws SQLException {
        checkKeysConstant(generatedKeys);
        return executeLargeUpdate(sql);
    }

    @Override
    public long executeLargeUpdate(String sql, int[] keyColumns) throws SQLException {
        return executeLargeUpdate(sql);
    }

    @Override
    public long executeLargeUpdate(String sql, String[] keyColumns) throws SQLException {
        return executeLargeUpdate(sql);
    }

    @Override
    public long executeLargeUpdate(String sql) throws SQLException {
        return executeUpdate(sql);
    }

    @Override
    public long getLargeUpdateCount() throws SQLException {
        return getUpdateCount();
    }
}
