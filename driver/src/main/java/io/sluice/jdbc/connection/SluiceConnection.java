package io.sluice.jdbc.connection;

import io.sluice.catalog.Catalog;
import io.sluice.catalog.SluiceRuntime;
import io.sluice.catalog.Snapshot;
import io.sluice.engine.DefaultRuntime;
import io.sluice.engine.Query;
import io.sluice.engine.Session;
import io.sluice.engine.Warmup;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.jdbc.metadata.SluiceDatabaseMetaData;
import io.sluice.jdbc.support.Errors;
import io.sluice.settings.Settings;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A session of the engine, and the statements that are running on it. */
public final class SluiceConnection extends ReadOnlyConnection {
    private final String url;
    private final Session session;
    /** The statements that run or have an open result. They are held weakly, so that a forgotten one can be collected. */
    private final Set<SluiceStatement> active =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private volatile boolean closed;

    private SluiceConnection(String url, Session session) {
        this.url = url;
        this.session = session;
    }

    public static Connection open(String url, Properties properties, SluiceRuntime runtime) throws SQLException {
        Warmup.start(DefaultRuntime.get());
        ConnectionUrl parts = ConnectionUrl.parse(url);
        return new SluiceConnection(
                url,
                Errors.call(() -> Session.open(parts.path(), Settings.parse(parts.settings(), properties), runtime)));
    }

    @Override
    public Statement createStatement(int type, int concurrency) throws SQLException {
        return new SluiceStatement(this, grantedType(type, concurrency));
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException {
        int granted = grantedType(type, concurrency);
        return Errors.call(() -> new SluicePreparedStatement(this, granted, prepare(sql)));
    }

    @Override
    public DatabaseMetaData getMetaData() throws SQLException {
        checkOpen();
        return new SluiceDatabaseMetaData(this, session, url);
    }

    @Override
    public String getSchema() throws SQLException {
        checkOpen();
        return session.schema();
    }

    @Override
    public void setSchema(@Nullable String schema) throws SQLException {
        checkOpen();
        try {
            session.setSchema(schema == null || schema.isEmpty() ? Snapshot.DEFAULT_SCHEMA : schema);
        } catch (RuntimeException e) {
            throw Errors.translate(e);
        }
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() throws SQLException {
        closed = true;
        // All statements are cancelled before any is waited for, so that they stop at the same time.
        List<SluiceStatement> statements = new ArrayList<>(active);
        statements.forEach(SluiceStatement::stopRun);
        SQLException failure = null;
        for (SluiceStatement statement : statements) {
            try {
                statement.close();
            } catch (SQLException e) {
                failure = failure == null ? e : failure;
            }
        }
        session.close();
        if (failure != null) {
            throw failure;
        }
    }

    /** Closing waits for one batch at most, so it needs no other thread. */
    @Override
    public void abort(@Nullable Executor executor) throws SQLException {
        if (executor == null) {
            throw Errors.invalidArgument("abort needs an executor, not null.");
        }
        close();
    }

    Query prepare(@Nullable String sql) {
        if (sql == null) {
            throw new SluiceException(ErrorCode.SYNTAX, "The SQL is null.");
        }
        return session.prepare(sql);
    }

    Catalog catalog() {
        return session.catalog();
    }

    void track(SluiceStatement statement) {
        active.add(statement);
    }

    void forget(SluiceStatement statement) {
        active.remove(statement);
    }

    /** Gives the nearest kind of result set, with a warning, as JDBC asks. */
    private int grantedType(int type, int concurrency) throws SQLException {
        checkOpen();
        if (concurrency == ResultSet.CONCUR_UPDATABLE) {
            warnings.add("Sluice is read-only, so the result set is not updatable.");
        } else if (concurrency != ResultSet.CONCUR_READ_ONLY) {
            throw Errors.invalidArgument(concurrency + " is not a result set concurrency.");
        }
        if (type == ResultSet.TYPE_SCROLL_SENSITIVE) {
            warnings.add("The result set scrolls, but does not show later changes to the files.");
            return ResultSet.TYPE_SCROLL_INSENSITIVE;
        } else if (type != ResultSet.TYPE_FORWARD_ONLY && type != ResultSet.TYPE_SCROLL_INSENSITIVE) {
            throw Errors.invalidArgument(type + " is not a result set type.");
        }
        return type;
    }
}
