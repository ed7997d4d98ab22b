package io.sluice.it.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.FutureTask;

/**
 * Makes the calls that DBeaver 24.2 makes on a generic driver, in its order and with its class loading. It takes the jar,
 * a folder with the table {@code sales_log} that {@link DBeaverIT} writes, and the number of its rows.
 */
public final class DBeaverReplay {
    private static final int PAGE = 200;
    private static final String TABLE = "\"public\".sales_log";
    private static final String ALL = "SELECT * FROM " + TABLE;

    private final Driver driver;
    private final String url;
    private final long rows;

    private DBeaverReplay(Driver driver, String url, long rows) {
        this.driver = driver;
        this.url = url;
        this.rows = rows;
    }

    public static void main(String[] arguments) throws Exception {
        ClassLoader loader =
                new URLClassLoader(new URL[] {Path.of(arguments[0]).toUri().toURL()});
        Driver driver = (Driver)
                loader.loadClass("io.sluice.jdbc.SluiceDriver").getConstructor().newInstance();
        DBeaverReplay replay = new DBeaverReplay(driver, "jdbc:csv:" + arguments[1], Long.parseLong(arguments[2]));
        assertThat(driver.getPropertyInfo(replay.url, new Properties())).isNotEmpty();
        try (Connection navigator = replay.connect();
                Connection editor = replay.connect()) {
            navigate(navigator.getMetaData());
            replay.browse(editor);
            replay.group(editor);
            filterOnZonedCell(editor);
            cancel(editor);
        }
    }

    /** The context class loader is the driver's only inside connect. */
    private Connection connect() throws SQLException {
        assertThat(driver.acceptsURL(url)).isTrue();
        Thread.currentThread().setContextClassLoader(driver.getClass().getClassLoader());
        Connection connection = driver.connect(url, new Properties());
        Thread.currentThread().setContextClassLoader(ClassLoader.getSystemClassLoader());
        connection.setReadOnly(true);
        connection.setAutoCommit(true);
        assertThat(connection.getAutoCommit()).isTrue();
        assertThat(connection.getCatalog()).isNull();
        connection.setSchema(connection.getSchema());
        assertThat(connection.isValid(10_000)).isTrue();
        return connection;
    }

    private static void navigate(DatabaseMetaData metadata) throws SQLException {
        assertThat(metadata.getIdentifierQuoteString() + metadata.getSearchStringEscape())
                .isEqualTo("\"\\");
        assertThat(metadata.supportsSchemasInDataManipulation()).isTrue();
        // DBeaver quotes only the names that it finds here.
        assertThat(metadata.getSQLKeywords().split(",", -1)).contains("SELECT");
        assertThat(column(metadata.getCatalogs(), "TABLE_CAT")).isEmpty();
        assertThat(column(metadata.getSchemas(null, "%"), "TABLE_SCHEM")).contains("public");
        assertThat(column(metadata.getTables(null, "public", "%", null), "TABLE_NAME"))
                .containsExactly("sales_log");
        assertThat(column(metadata.getColumns(null, "public", "sales\\_log", "%"), "TYPE_NAME"))
                .containsExactly("BIGINT", "TIMESTAMP", "DATE", "VARCHAR", "DECIMAL")
                .isSubsetOf(column(metadata.getTypeInfo(), "TYPE_NAME"));
        assertThat(column(metadata.getPrimaryKeys(null, "public", "sales_log"), "PK_NAME"))
                .isEmpty();
        assertThat(column(metadata.getImportedKeys(null, "public", "sales_log"), "FK_NAME"))
                .isEmpty();
        assertThat(column(metadata.getIndexInfo(null, "public", "%", false, true), "INDEX_NAME"))
                .isEmpty();
        assertThat(column(metadata.getFunctions(null, "public", "%"), "FUNCTION_NAME"))
                .isEmpty();
        assertThat(column(metadata.getProcedures(null, "public", "%"), "PROCEDURE_NAME"))
                .isEmpty();
    }

    /** The data tab sends no LIMIT, and gets the next page by running the query again. */
    private void browse(Connection connection) throws SQLException {
        assertThat(grid(connection, ALL, PAGE))
                .hasSize(PAGE)
                .startsWith("0|2024-01-01 00:00:00.0|2024-01-01|item 0|0.25");
        for (String sql :
                List.of(ALL, ALL + " ORDER BY value DESC", ALL + " WHERE \"order\" = 'item 3' ORDER BY date")) {
            assertThat(grid(connection, sql, 2 * PAGE))
                    .hasSize(2 * PAGE)
                    .startsWith(grid(connection, sql, PAGE).toArray(String[]::new));
        }
        String filter = " z_q WHERE date = '2024-01-02' AND time = '2024-01-02 00:00:01.000'";
        assertThat(grid(connection, "SELECT * FROM (" + ALL + ")" + filter, PAGE))
                .singleElement()
                .asString()
                .startsWith("86401|");
        assertThat(column(
                        connection
                                .prepareStatement("SELECT COUNT(*) AS n FROM " + TABLE)
                                .executeQuery(),
                        "n"))
                .containsExactly(String.valueOf(rows));
        PreparedStatement values = connection.prepareStatement(
                "SELECT DISTINCT \"order\" FROM " + TABLE + " WHERE \"order\" LIKE ? ORDER BY 1");
        values.setString(1, "%item%");
        values.setMaxRows(2);
        assertThat(column(values.executeQuery(), "order")).containsExactly("item 0", "item 1");
    }

    /** DBeaver formats a cell's object and writes no quotes; with the native format, it quotes the cell's text. */
    private static void filterOnZonedCell(Connection connection) throws SQLException {
        String sql = "SELECT time AT TIME ZONE 'Asia/Tokyo' AS seen FROM " + TABLE + " WHERE id < 90000";
        try (ResultSet cell = connection.createStatement().executeQuery(sql + " LIMIT 1 OFFSET 7")) {
            cell.next();
            String formatted =
                    DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS Z").format((OffsetDateTime) cell.getObject(1));
            for (String value : List.of(formatted, "'" + cell.getString(1) + "'")) {
                assertThat(grid(connection, "SELECT * FROM (" + sql + ") z_q WHERE seen = " + value, PAGE))
                        .containsExactly("2023-12-31T15:00:07Z");
            }
        }
    }

    private void group(Connection connection) throws SQLException {
        String sql = "SELECT \"order\", COUNT(*) as count_ FROM (\n" + ALL
                + "\n) src\nGROUP BY \"order\"\nHAVING count_ > 1\nORDER BY count_ DESC";
        assertThat(grid(connection, sql, PAGE)).hasSize(10).contains("item 7|" + rows / 10);
        assertThat(grid(connection, sql.replace("\"order\"", "time"), PAGE)).isEmpty();
    }

    /** During execute DBeaver cancels the statement; while it fetches, it closes the connection. */
    private static void cancel(Connection connection) throws Exception {
        String pairs = " FROM " + TABLE + " a, " + TABLE + " b WHERE b.id < 100000 AND a.id + b.id ";
        Statement statement = connection.createStatement();
        FutureTask<Boolean> execution = new FutureTask<>(() -> statement.execute("SELECT count(*)" + pairs + "> 0"));
        new Thread(execution).start();
        while (!execution.isDone()) {
            Thread.sleep(100);
            statement.cancel();
        }
        assertThatThrownBy(execution::get).hasMessageContaining("cancelled");

        ResultSet endless = statement.executeQuery("SELECT a.id" + pairs + "> 0");
        FutureTask<Void> fetch = new FutureTask<>(() -> {
            while (endless.next()) {}
            return null;
        });
        new Thread(fetch).start();
        connection.close();
        assertThatThrownBy(fetch::get).hasCauseInstanceOf(SQLException.class);
    }

    private static List<String> grid(Connection connection, String sql, int maxRows) throws SQLException {
        try (Statement statement =
                connection.createStatement(ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_READ_ONLY)) {
            statement.setMaxRows(maxRows);
            assertThat(statement.execute(sql)).isTrue();
            ResultSet result = statement.getResultSet();
            ResultSetMetaData columns = result.getMetaData();
            assertThat(columns.isWritable(1)).isFalse();
            assertThat(columns.getColumnDisplaySize(1)).isPositive();
            List<String> lines = new ArrayList<>();
            while (result.next()) {
                List<String> cells = new ArrayList<>();
                for (int column = 1; column <= columns.getColumnCount(); column++) {
                    cells.add(String.valueOf(
                            columns.getColumnType(column) == Types.DATE
                                    ? result.getDate(column)
                                    : result.getObject(column)));
                }
                lines.add(String.join("|", cells));
            }
            assertThat((Throwable) result.getWarnings()).isNull();
            assertThat(statement.getMoreResults()).isFalse();
            return lines;
        }
    }

    private static List<String> column(ResultSet result, String label) throws SQLException {
        try (result) {
            int column = result.findColumn(label);
            List<String> values = new ArrayList<>();
            while (result.next()) {
                values.add(result.getString(column));
            }
            return values;
        }
    }
}
