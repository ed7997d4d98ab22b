package io.sluice.jdbc;

import io.sluice.engine.DefaultRuntime;
import io.sluice.jdbc.connection.ConnectionUrl;
import io.sluice.jdbc.connection.SluiceConnection;
import io.sluice.jdbc.metadata.Version;
import io.sluice.jdbc.support.Errors;
import io.sluice.settings.Setting;
import io.sluice.settings.Settings;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Arrays;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The JDBC driver for {@code jdbc:csv:PATH?key=value&key=value}, and for {@code jdbc:sluice:} where another driver
 * claims the first prefix. {@link DriverManager} finds it on the class path.
 *
 * <pre>{@code
 * try (Connection connection = DriverManager.getConnection("jdbc:csv:/data");
 *         Statement statement = connection.createStatement();
 *         ResultSet rows = statement.executeQuery("SELECT count(*) FROM orders")) {
 *     ...
 * }
 * }</pre>
 *
 * <p>Threads may share a connection. A statement and its result belong to one thread, but any may cancel or close them.
 */
public final class SluiceDriver implements Driver {
    static {
        try {
            DriverManager.registerDriver(new SluiceDriver());
        } catch (SQLException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    @Override
    public boolean acceptsURL(@Nullable String url) throws SQLException {
        if (url == null) {
            throw Errors.invalidArgument("The URL is null.");
        }
        return ConnectionUrl.accepts(url);
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties properties) throws SQLException {
        return acceptsURL(url)
                ? SluiceConnection.open(url, properties == null ? new Properties() : properties, DefaultRuntime.get())
                : null;
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(@Nullable String url, @Nullable Properties properties) {
        Settings given = settingsSoFar(url, properties == null ? new Properties() : properties);
        return Arrays.stream(Setting.values())
                .map(setting -> describe(setting, given))
                .toArray(DriverPropertyInfo[]::new);
    }

    @Override
    public int getMajorVersion() {
        return Version.MAJOR;
    }

    @Override
    public int getMinorVersion() {
        return Version.MINOR;
    }

    /** Returns false, because a compliant driver must support statements that write. */
    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw Errors.unsupported("logging");
    }

    /** Tools ask while the user is still typing, so a faulty setting must not hide the list. Connecting reports it. */
    private static Settings settingsSoFar(@Nullable String url, Properties properties) {
        try {
            String pairs = url != null && ConnectionUrl.accepts(url)
                    ? ConnectionUrl.parse(url).settings()
                    : "";
            return Errors.call(() -> Settings.parse(pairs, properties));
        } catch (SQLException e) {
            return Settings.DEFAULT;
        }
    }

    private static DriverPropertyInfo describe(Setting setting, Settings given) {
        DriverPropertyInfo info = new DriverPropertyInfo(setting.key(), given.get(setting));
        info.description = setting.description();
        info.choices = setting.choices().isEmpty() ? null : setting.choices().toArray(String[]::new);
        return info;
    }
}
