package io.sluice.jdbc;

import io.sluice.engine.DefaultRuntime;
import io.sluice.error.ErrorCode;
import io.sluice.jdbc.connection.SluiceConnection;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.support.SelfWrapper;
import java.io.PrintWriter;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A data source that containers and pools can set up as a bean. It needs a URL, and nothing else. */
public final class SluiceDataSource extends SelfWrapper implements DataSource, Serializable {
    private static final long serialVersionUID = 1L;

    private @Nullable String url;
    private @Nullable String description;
    private Properties properties = new Properties();
    private int loginTimeout;
    private transient @Nullable PrintWriter logWriter;

    public @Nullable String getUrl() {
        return url;
    }

    /** Sets the URL, {@code jdbc:csv:PATH?key=value&key=value}. */
    public void setUrl(@Nullable String url) {
        this.url = url;
    }

    public Properties getProperties() {
        return (Properties) properties.clone();
    }

    /** Sets the settings that apply where the URL has none. */
    public void setProperties(Properties properties) {
        this.properties = (Properties) properties.clone();
    }

    public @Nullable String getDescription() {
        return description;
    }

    /** Sets the text by which a container lists this data source. */
    public void setDescription(@Nullable String description) {
        this.description = description;
    }

    @Override
    public Connection getConnection() throws SQLException {
        if (url == null) {
            throw Errors.of(ErrorCode.CANNOT_CONNECT, "The data source has no URL. Call setUrl(\"jdbc:csv:PATH\").");
        }
        return SluiceConnection.open(url, properties, DefaultRuntime.get());
    }

    /** Ignores user and password: the rights are those of the Java process. */
    @Override
    public Connection getConnection(@Nullable String user, @Nullable String password) throws SQLException {
        return getConnection();
    }

    @Override
    public int getLoginTimeout() {
        return loginTimeout;
    }

    @Override
    public void setLoginTimeout(int seconds) {
        loginTimeout = seconds;
    }

    @Override
    public @Nullable PrintWriter getLogWriter() {
        return logWriter;
    }

    @Override
    public void setLogWriter(@Nullable PrintWriter logWriter) {
        this.logWriter = logWriter;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw Errors.unsupported("logging");
    }
}
