package io.sluice.jdbc.results;

import io.sluice.engine.ResultColumn;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.support.SelfWrapper;
import io.sluice.jdbc.types.SqlType;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;

/** Describes the columns of a result. */
public final class SluiceResultSetMetaData extends SelfWrapper implements ResultSetMetaData {
    private final List<ResultColumn> columns;

    public SluiceResultSetMetaData(List<ResultColumn> columns) {
        this.columns = columns;
    }

    @Override
    public int getColumnCount() {
        return columns.size();
    }

    @Override
    public String getColumnLabel(int column) throws SQLException {
        return column(column).label();
    }

    /** Returns the alias if there is one, since LibreOffice and others name their fields by this. */
    @Override
    public String getColumnName(int column) throws SQLException {
        return column(column).label();
    }

    @Override
    public String getTableName(int column) throws SQLException {
        return column(column).table();
    }

    @Override
    public String getSchemaName(int column) throws SQLException {
        return column(column).schema();
    }

    @Override
    public String getCatalogName(int column) throws SQLException {
        return always(column, "");
    }

    @Override
    public int getColumnType(int column) throws SQLException {
        return type(column).code();
    }

    @Override
    public String getColumnTypeName(int column) throws SQLException {
        return type(column).name();
    }

    @Override
    public String getColumnClassName(int column) throws SQLException {
        return type(column).javaClass().getName();
    }

    @Override
    public int getPrecision(int column) throws SQLException {
        return type(column).precision();
    }

    @Override
    public int getScale(int column) throws SQLException {
        return type(column).scale();
    }

    @Override
    public int getColumnDisplaySize(int column) throws SQLException {
        return type(column).displaySize();
    }

    @Override
    public int isNullable(int column) throws SQLException {
        return column(column).nullable() ? columnNullable : columnNoNulls;
    }

    @Override
    public boolean isSigned(int column) throws SQLException {
        return column(column).type().isNumeric();
    }

    @Override
    public boolean isCaseSensitive(int column) throws SQLException {
        return column(column).type().isText();
    }

    @Override
    public boolean isSearchable(int column) throws SQLException {
        return always(column, true);
    }

    @Override
    public boolean isReadOnly(int column) throws SQLException {
        return always(column, true);
    }

    @Override
    public boolean isWritable(int column) throws SQLException {
        return always(column, false);
    }

    @Override
    public boolean isDefinitelyWritable(int column) throws SQLException {
        return always(column, false);
    }

    @Override
    public boolean isAutoIncrement(int column) throws SQLException {
        return always(column, false);
    }

    @Override
    public boolean isCurrency(int column) throws SQLException {
        return always(column, false);
    }

    private ResultColumn column(int column) throws SQLException {
        return columns.get(Errors.index("column", column, columns.size()));
    }

    private SqlType type(int column) throws SQLException {
        return SqlType.of(column(column).type());
    }

    private <T> T always(int column, T answer) throws SQLException {
        Errors.index("column", column, columns.size());
        return answer;
    }
}
