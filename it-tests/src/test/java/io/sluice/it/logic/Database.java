package io.sluice.it.logic;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables of one script. DuckDB takes the writes, and Sluice reads the files that it exports. */
final class Database implements AutoCloseable {
    private static final Pattern WRITE = Pattern.compile("(?i)(CREATE TABLE|INSERT INTO|DELETE FROM|UPDATE)\\s+(\\w+)");
    private static final Pattern VIEW = Pattern.compile("(?i)(CREATE|DROP) VIEW");

    private final Path folder;
    private final Connection duckDb = DriverManager.getConnection("jdbc:duckdb:;threads=1");
    private final Set<String> changed = new HashSet<>();
    /** Types are declared, since a script's table may be empty. */
    private final Properties settings = new Properties();

    private Connection sluice;

    Database(Path folder) throws SQLException {
        this.folder = folder;
    }

    /** Applies a write or a change of views. Other statements, such as those on indexes, change no answer. */
    void apply(String statement) throws SQLException {
        String sql = statement.strip();
        Matcher write = WRITE.matcher(sql);
        if (write.lookingAt()) {
            // FLOAT has eight bytes in the scripts and four in DuckDB.
            execute(duckDb, sql.replace(" FLOAT", " DOUBLE"));
            changed.add(write.group(2));
        } else if (sql.startsWith("DROP TABLE")) {
            execute(duckDb, sql);
        } else if (VIEW.matcher(sql).lookingAt()) {
            execute(duckDb, sql);
            execute(sluice(), sql);
        }
    }

    Connection duckDb() {
        return duckDb;
    }

    /** A connection that sees all writes so far. A new table needs new settings, and so ends the views. */
    Connection sluice() throws SQLException {
        int declared = settings.size();
        for (String table : changed) {
            String file = folder.resolve(table + ".csv").toString().replace("'", "''");
            execute(duckDb, "COPY " + table + " TO '" + file + "'");
            settings.put(table + ".types", types(table));
        }
        changed.clear();
        if (sluice == null || settings.size() > declared) {
            closeSluice();
            sluice = DriverManager.getConnection("jdbc:csv:" + folder + "?header=true", settings);
        }
        return sluice;
    }

    @Override
    public void close() throws SQLException {
        try (duckDb) {
            closeSluice();
        }
    }

    private void closeSluice() throws SQLException {
        if (sluice != null) {
            sluice.close();
        }
    }

    private String types(String table) throws SQLException {
        try (Statement statement = duckDb.createStatement();
                ResultSet types = statement.executeQuery(
                        "SELECT string_agg(column_name || ':' || column_type, ',') FROM (DESCRIBE " + table + ")")) {
            types.next();
            return types.getString(1);
        }
    }

    private static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
