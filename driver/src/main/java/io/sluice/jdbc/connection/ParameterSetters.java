package io.sluice.jdbc.connection;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.types.ParameterValues;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Calendar;
import org.jspecify.annotations.Nullable;

/** The setters of a prepared statement, each of which comes down to {@link #bind}. */
abstract class ParameterSetters extends SluiceStatement implements PreparedStatement {
    ParameterSetters(SluiceConnection connection, int resultSetType) {
        super(connection, resultSetType);
    }

    /** Sets a parameter. The calendar has the time zone in which to read the dates of {@code java.sql}. */
    abstract void bind(int parameter, @Nullable Object value, @Nullable Calendar calendar) throws SQLException;

    @Override
    public void setNull(int parameter, int sqlType) throws SQLException {
        bind(parameter, null, null);
    }

    @Override
    public void setBoolean(int parameter, boolean value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setByte(int parameter, byte value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setShort(int parameter, short value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setInt(int parameter, int value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setLong(int parameter, long value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setFloat(int parameter, float value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setDouble(int parameter, double value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setBigDecimal(int parameter, @Nullable BigDecimal value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setString(int parameter, @Nullable String value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setDate(int parameter, @Nullable Date value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setTime(int parameter, @Nullable Time value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setTimestamp(int parameter, @Nullable Timestamp value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setAsciiStream(int parameter, @Nullable InputStream value, int length) throws SQLException {
        setAsciiStream(parameter, value, (long) length);
    }

    @Override
    public void setObject(int parameter, @Nullable Object value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setCharacterStream(int parameter, @Nullable Reader value, int length) throws SQLException {
        setCharacterStream(parameter, value, (long) length);
    }

    @Override
    public void setClob(int parameter, @Nullable Clob value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setDate(int parameter, @Nullable Date value, @Nullable Calendar calendar) throws SQLException {
        bind(parameter, value, calendar);
    }

    @Override
    public void setTime(int parameter, @Nullable Time value, @Nullable Calendar calendar) throws SQLException {
        bind(parameter, value, calendar);
    }

    @Override
    public void setTimestamp(int parameter, @Nullable Timestamp value, @Nullable Calendar calendar)
            throws SQLException {
        bind(parameter, value, calendar);
    }

    @Override
    public void setNull(int parameter, int sqlType, String typeName) throws SQLException {
        bind(parameter, null, null);
    }

    @Override
    public void setNString(int parameter, @Nullable String value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setNCharacterStream(int parameter, @Nullable Reader value, long length) throws SQLException {
        setCharacterStream(parameter, value, length);
    }

    @Override
    public void setNClob(int parameter, @Nullable NClob value) throws SQLException {
        bind(parameter, value, null);
    }

    @Override
    public void setClob(int parameter, @Nullable Reader value, long length) throws SQLException {
        setCharacterStream(parameter, value, length);
    }

    @Override
    public void setNClob(int parameter, @Nullable Reader value, long length) throws SQLException {
        setCharacterStream(parameter, value, length);
    }

    @Override
    public void setAsciiStream(int parameter, @Nullable InputStream value, long length) throws SQLException {
        setCharacterStream(parameter, value == null ? null : new InputStreamReader(value, US_ASCII), length);
    }

    @Override
    public void setCharacterStream(int parameter, @Nullable Reader value, long length) throws SQLException {
        bind(parameter, value == null ? null : ParameterValues.read(value, length), null);
    }

    @Override
    public void setAsciiStream(int parameter, @Nullable InputStream value) throws SQLException {
        setAsciiStream(parameter, value, Long.MAX_VALUE);
    }

    @Override
    public void setCharacterStream(int parameter, @Nullable Reader value) throws SQLException {
        setCharacterStream(parameter, value, Long.MAX_VALUE);
    }

    @Override
    public void setNCharacterStream(int parameter, @Nullable Reader value) throws SQLException {
        setNCharacterStream(parameter, value, Long.MAX_VALUE);
    }

    @Override
    public void setClob(int parameter, @Nullable Reader value) throws SQLException {
        setClob(parameter, value, Long.MAX_VALUE);
    }

    @Override
    public void setNClob(int parameter, @Nullable Reader value) throws SQLException {
        setNClob(parameter, value, Long.MAX_VALUE);
    }

    @Override
    public void addBatch() throws SQLException {
        throw Errors.readOnly();
    }

    @Override
    public void setBytes(int parameter, byte[] value) throws SQLException {
        throw Errors.unsupported("the BINARY type");
    }

    @Override
    @SuppressWarnings("deprecation")
    public void setUnicodeStream(int parameter, InputStream value, int length) throws SQLException {
        throw Errors.unsupported("Unicode streams; use setCharacterStream");
    }

    @Override
    public void setBinaryStream(int parameter, InputStream value, int length) throws SQLException {
        throw Errors.unsupported("the BINARY type");
    }

    @Override
    public void setRef(int parameter, Ref value) throws SQLException {
        throw Errors.unsupported("the REF type");
    }

    @Override
    public void setBlob(int parameter, Blob value) throws SQLException {
        throw Errors.unsupported("the BLOB type");
    }

    @Override
    public void setArray(int parameter, Array value) throws SQLException {
        throw Errors.unsupported("the ARRAY type");
    }

    @Override
    public void setURL(int parameter, URL value) throws SQLException {
        throw Errors.unsupported("the DATALINK type");
    }

    @Override
    public void setRowId(int parameter, RowId value) throws SQLException {
        throw Errors.unsupported("the ROWID type");
    }

    @Override
    public void setBlob(int parameter, InputStream value, long length) throws SQLException {
        throw Errors.unsupported("the BLOB type");
    }

    @Override
    public void setSQLXML(int parameter, SQLXML value) throws SQLException {
        throw Errors.unsupported("the XML type");
    }

    @Override
    public void setBinaryStream(int parameter, InputStream value, long length) throws SQLException {
        throw Errors.unsupported("the BINARY type");
    }

    @Override
    public void setBinaryStream(int parameter, InputStream value) throws SQLException {
        throw Errors.unsupported("the BINARY type");
    }

    @Override
    public void setBlob(int parameter, InputStream value) throws SQLException {
        throw Errors.unsupported("the BLOB type");
    }
}
