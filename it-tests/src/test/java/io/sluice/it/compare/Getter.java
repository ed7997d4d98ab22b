package io.sluice.it.compare;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;

/** The typed getter that a client would call for a column. */
public enum Getter {
    LONG,
    DECIMAL,
    DOUBLE,
    BOOLEAN,
    DATE,
    TIMESTAMP,
    STRING;

    public static List<Getter> of(ResultSetMetaData columns) throws SQLException {
        List<Getter> getters = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            getters.add(
                    switch (columns.getColumnType(column)) {
                        case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> LONG;
                        case Types.DECIMAL, Types.NUMERIC -> DECIMAL;
                        case Types.REAL, Types.FLOAT, Types.DOUBLE -> DOUBLE;
                        case Types.BOOLEAN -> BOOLEAN;
                        case Types.DATE -> DATE;
                        case Types.TIMESTAMP -> TIMESTAMP;
                        default -> columns.getColumnTypeName(column).equals("HUGEINT") ? DECIMAL : STRING;
                    });
        }
        return getters;
    }

    /** Reads a cell at the least cost to the reader, and returns something that depends on it. */
    public long touch(ResultSet row, int column) throws SQLException {
        return switch (this) {
            case LONG -> row.getLong(column);
            case DECIMAL -> row.getBigDecimal(column) == null ? 0 : 1;
            case DOUBLE -> Double.doubleToRawLongBits(row.getDouble(column));
            case BOOLEAN -> row.getBoolean(column) ? 1 : 0;
            case DATE -> row.getDate(column) == null ? 0 : 1;
            case TIMESTAMP -> row.getTimestamp(column) == null ? 0 : 1;
            case STRING -> {
                String text = row.getString(column);
                yield text == null ? 0 : text.length();
            }
        };
    }

    /** Reads a cell to compare it. Integers are read as decimals, since {@code getLong} would hide a fraction. */
    Object value(ResultSet row, int column) throws SQLException {
        Object value = switch (this) {
            case LONG, DECIMAL -> row.getBigDecimal(column);
            case DOUBLE -> row.getDouble(column);
            case BOOLEAN -> row.getBoolean(column);
            case DATE -> row.getDate(column);
            case TIMESTAMP -> row.getTimestamp(column);
            case STRING -> row.getString(column);
        };
        if (row.wasNull()) {
            return null;
        }
        return value instanceof BigDecimal number ? number.stripTrailingZeros() : value;
    }
}
