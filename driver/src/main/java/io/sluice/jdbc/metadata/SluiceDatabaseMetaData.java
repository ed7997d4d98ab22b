package io.sluice.jdbc.metadata;

import io.sluice.engine.Session;
import io.sluice.exec.expression.ScalarFunction.Category;
import io.sluice.jdbc.support.Errors;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Describes the product and the data of one connection. */
public final class SluiceDatabaseMetaData extends EmptyListings {
    private final Connection connection;
    private final Session session;
    private final String url;

    public SluiceDatabaseMetaData(Connection connection, Session session, String url) {
        this.connection = connection;
        this.session = session;
        this.url = url;
    }

    @Override
    public Connection getConnection() {
        return connection;
    }

    @Override
    public String getURL() {
        return url;
    }

    @Override
    public String getDatabaseProductName() {
        return Version.PRODUCT;
    }

    @Override
    public String getDatabaseProductVersion() {
        return Version.NUMBER;
    }

    @Override
    public int getDatabaseMajorVersion() {
        return Version.MAJOR;
    }

    @Override
    public int getDatabaseMinorVersion() {
        return Version.MINOR;
    }

    @Override
    public String getDriverName() {
        return Version.PRODUCT + " JDBC Driver";
    }

    @Override
    public String getDriverVersion() {
        return Version.withKernel();
    }

    @Override
    public int getDriverMajorVersion() {
        return Version.MAJOR;
    }

    @Override
    public int getDriverMinorVersion() {
        return Version.MINOR;
    }

    /** All reserved words, the standard's too, since tools quote only the names that they know to be reserved. */
    @Override
    public String getSQLKeywords() throws SQLException {
        return commaSeparated(Session::reservedWords);
    }

    @Override
    public String getNumericFunctions() throws SQLException {
        return commaSeparated(() -> Session.functionNames(Category.NUMERIC));
    }

    @Override
    public String getStringFunctions() throws SQLException {
        return commaSeparated(() -> Session.functionNames(Category.STRING));
    }

    @Override
    public String getSystemFunctions() throws SQLException {
        return commaSeparated(() -> Session.functionNames(Category.SYSTEM));
    }

    @Override
    public String getTimeDateFunctions() throws SQLException {
        return commaSeparated(() -> Session.functionNames(Category.TIME_DATE));
    }

    @Override
    public ResultSet getTypeInfo() throws SQLException {
        checkOpen();
        return TypeListing.list();
    }

    @Override
    public ResultSet getTableTypes() throws SQLException {
        checkOpen();
        return TableListings.tableTypes();
    }

    @Override
    public ResultSet getSchemas() throws SQLException {
        return getSchemas(null, null);
    }

    @Override
    public ResultSet getSchemas(@Nullable String catalog, @Nullable String schema) throws SQLException {
        return list(catalog, schema, TableListings::schemas);
    }

    @Override
    public ResultSet getTables(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, String @Nullable [] types)
            throws SQLException {
        return list(catalog, schema, listings -> listings.tables(table, types));
    }

    @Override
    public ResultSet getColumns(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, @Nullable String column)
            throws SQLException {
        return list(catalog, schema, listings -> listings.columns(table, column));
    }

    @Override
    public ResultSet getPseudoColumns(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, @Nullable String column)
            throws SQLException {
        return list(catalog, schema, listings -> listings.hiddenColumns(table, column));
    }

    @Override
    void checkOpen() throws SQLException {
        if (connection.isClosed()) {
            throw Errors.connectionClosed();
        }
    }

    private ResultSet list(
            @Nullable String catalog, @Nullable String schema, Function<TableListings, ResultSet> listing)
            throws SQLException {
        checkOpen();
        return Errors.call(() -> listing.apply(new TableListings(session, catalog, schema)));
    }

    private static String commaSeparated(Supplier<? extends Collection<String>> words) throws SQLException {
        return String.join(",", Errors.call(words));
    }
}
