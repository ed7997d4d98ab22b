package io.sluice.jdbc.connection;

import io.sluice.error.ErrorCode;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.support.SelfWrapper;
import io.sluice.jdbc.support.Warnings;
import java.sql.Array;
import java.sql.Blob;
import java.sql.CallableStatement;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLClientInfoException;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.SQLXML;
import java.sql.Savepoint;
import java.sql.Statement;
import java.sql.Struct;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The state of a connection that changes no result. A transaction has nothing to write, but pools and frameworks expect
 * {@code commit} and {@code rollback} to succeed, and to read back the modes that they set.
 */
abstract class ReadOnlyConnection extends SelfWrapper implements Connection {
    final Warnings warnings = new Warnings();
    private final Properties clientInfo = new Properties();
    private volatile boolean autoCommit = true;
    private volatile int networkTimeout;

    static boolean isHoldability(int holdability) {
        return holdability == ResultSet.HOLD_CURSORS_OVER_COMMIT || holdability == ResultSet.CLOSE_CURSORS_AT_COMMIT;
    }

    final void checkOpen() throws SQLException {
        if (isClosed()) {
            throw Errors.connectionClosed();
        }
    }

    @Override
    public boolean getAutoCommit() throws SQLException {
        checkOpen();
        return autoCommit;
    }

    @Override
    public void setAutoCommit(boolean autoCommit) throws SQLException {
        checkOpen();
        this.autoCommit = autoCommit;
    }

    @Override
    public void commit() throws SQLException {
        checkOpen();
    }

    @Override
    public void rollback() throws SQLException {
        checkOpen();
    }

    @Override
    public boolean isReadOnly() throws SQLException {
        checkOpen();
        return true;
    }

    /** Accepts false as well, or HikariCP would not start. */
    @Override
    public void setReadOnly(boolean readOnly) throws SQLException {
        checkOpen();
    }

    @Override
    public int getTransactionIsolation() throws SQLException {
        checkOpen();
        return TRANSACTION_READ_COMMITTED;
    }

    @Override
    public void setTransactionIsolation(int level) throws SQLException {
        checkOpen();
        switch (level) {
            // JDBC lets a driver give a stronger level than was asked for, but never a weaker one.
            case TRANSACTION_NONE, TRANSACTION_READ_UNCOMMITTED, TRANSACTION_READ_COMMITTED -> {}
            case TRANSACTION_REPEATABLE_READ, TRANSACTION_SERIALIZABLE ->
                throw Errors.unsupported("REPEATABLE READ or SERIALIZABLE, since each statement sees the files as they"
                        + " are then. Ask for READ COMMITTED");
            default -> throw Errors.invalidArgument(level + " is not an isolation level.");
        }
    }

    @Override
    public int getHoldability() throws SQLException {
        checkOpen();
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public void setHoldability(int holdability) throws SQLException {
        checkHoldability(holdability);
    }

    @Override
    public @Nullable String getCatalog() throws SQLException {
        checkOpen();
        return null;
    }

    @Override
    public void setCatalog(@Nullable String catalog) throws SQLException {
        checkOpen();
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
    public String nativeSQL(String sql) throws SQLException {
        checkOpen();
        return sql;
    }

    @Override
    public boolean isValid(int seconds) throws SQLException {
        Errors.checkNotNegative("timeout", seconds);
        return !isClosed();
    }

    @Override
    public int getNetworkTimeout() throws SQLException {
        checkOpen();
        return networkTimeout;
    }

    @Override
    public void setNetworkTimeout(Executor executor, int milliseconds) throws SQLException {
        checkOpen();
        Errors.checkNotNegative("timeout", milliseconds);
        networkTimeout = milliseconds;
    }

    @Override
    public Map<String, Class<?>> getTypeMap() throws SQLException {
        checkOpen();
        return new HashMap<>();
    }

    @Override
    public void setTypeMap(Map<String, Class<?>> types) throws SQLException {
        checkOpen();
        if (types != null && !types.isEmpty()) {
            throw Errors.unsupported("user-defined types");
        }
    }

    @Override
    public Properties getClientInfo() throws SQLException {
        checkOpen();
        return (Properties) clientInfo.clone();
    }

    @Override
    public @Nullable String getClientInfo(String name) throws SQLException {
        checkOpen();
        return name == null ? null : clientInfo.getProperty(name);
    }

    @Override
    public void setClientInfo(String name, @Nullable String value) throws SQLClientInfoException {
        checkClientInfo(name);
        clientInfo.compute(name, (key, old) -> value);
    }

    @Override
    public void setClientInfo(Properties properties) throws SQLClientInfoException {
        checkClientInfo(properties);
        clientInfo.clear();
        clientInfo.putAll(properties);
    }

    @Override
    public abstract boolean isClosed();

    @Override
    public Statement createStatement() throws SQLException {
        return createStatement(ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_READ_ONLY);
    }

    @Override
    public Statement createStatement(int type, int concurrency, int holdability) throws SQLException {
        checkHoldability(holdability);
        return createStatement(type, concurrency);
    }

    @Override
    public PreparedStatement prepareStatement(String sql) throws SQLException {
        return prepareStatement(sql, ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_READ_ONLY);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability)
            throws SQLException {
        checkHoldability(holdability);
        return prepareStatement(sql, type, concurrency);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int generatedKeys) throws SQLException {
        StatementOptions.checkKeysConstant(generatedKeys);
        return prepareStatement(sql);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int[] keyColumns) throws SQLException {
        return prepareStatement(sql);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, String[] keyColumns) throws SQLException {
        return prepareStatement(sql);
    }

    @Override
    public CallableStatement prepareCall(String sql) throws SQLException {
        throw Errors.unsupported("stored procedures");
    }

    @Override
    public CallableStatement prepareCall(String sql, int type, int concurrency) throws SQLException {
        throw Errors.unsupported("stored procedures");
    }

    @Override
    public CallableStatement prepareCall(String sql, int type, int concurrency, int holdability) throws SQLException {
        throw Errors.unsupported("stored procedures");
    }

    @Override
    public Savepoint setSavepoint() throws SQLException {
        throw Errors.unsupported("savepoints");
    }

    @Override
    public Savepoint setSavepoint(String name) throws SQLException {
        throw Errors.unsupported("savepoints");
    }

    @Override
    public void rollback(Savepoint savepoint) throws SQLException {
        throw Errors.unsupported("savepoints");
    }

    @Override
    public void releaseSavepoint(Savepoint savepoint) throws SQLException {
        throw Errors.unsupported("savepoints");
    }

    @Override
    public Clob createClob() throws SQLException {
        throw Errors.unsupported("the CLOB type");
    }

    @Override
    public NClob createNClob() throws SQLException {
        throw Errors.unsupported("the NCLOB type");
    }

    @Override
    public Blob createBlob() throws SQLException {
        throw Errors.unsupported("the BLOB type");
    }

    @Override
    public SQLXML createSQLXML() throws SQLException {
        throw Errors.unsupported("the XML type");
    }

    @Override
    public Array createArrayOf(String typeName, Object[] elements) throws SQLException {
        throw Errors.unsupported("the ARRAY type");
    }

    @Override
    public Struct createStruct(String typeName, Object[] attributes) throws SQLException {
        throw Errors.unsupported("the STRUCT type");
    }

    private void checkHoldability(int holdability) throws SQLException {
        checkOpen();
        if (!isHoldability(holdability)) {
            throw Errors.invalidArgument(holdability + " is not a holdability.");
        }
        if (holdability == ResultSet.CLOSE_CURSORS_AT_COMMIT) {
            warnings.add("Result sets stay open after a commit.");
        }
    }

    private void checkClientInfo(@Nullable Object argument) throws SQLClientInfoException {
        if (isClosed()) {
            throw new SQLClientInfoException(
                    Errors.connectionClosed().getMessage(), Errors.CONNECTION_CLOSED, Map.of());
        }
        if (argument == null) {
            throw new SQLClientInfoException(
                    "Client information needs a name, not null.", ErrorCode.INVALID_ARGUMENT.state(), Map.of());
        }
    }
}
