package io.sluice.jdbc.connection;

import io.sluice.column.DataType;
import io.sluice.engine.Query;
import io.sluice.engine.ResultColumn;
import io.sluice.error.ErrorCode;
import io.sluice.jdbc.results.SluiceResultSetMetaData;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.types.ParameterValues;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.JDBCType;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLType;
import java.sql.Types;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query and its parameters, which keep the caller's types until the engine knows those of the columns. */
public final class SluicePreparedStatement extends ParameterSetters {
    private final Query query;
    private final List<DataType> types;
    private final @Nullable Object[] values;
    private final BitSet bound = new BitSet();

    SluicePreparedStatement(SluiceConnection connection, int resultSetType, Query query) {
        super(connection, resultSetType);
        this.query = query;
        types = query.parameterTypes();
        values = new Object[types.size()];
        poolable = true;
    }

    @Override
    public boolean execute() throws SQLException {
        return run(() -> query, parameters()) != null;
    }

    @Override
    public ResultSet executeQuery() throws SQLException {
        return requireRows(run(() -> query, parameters()));
    }

    @Override
    public int executeUpdate() throws SQLException {
        return requireNoRows(execute());
    }

    @Override
    public long executeLargeUpdate() throws SQLException {
        return executeUpdate();
    }

    @Override
    public boolean execute(String sql) throws SQLException {
        throw takesNoSql();
    }

    @Override
    public ResultSet executeQuery(String sql) throws SQLException {
        throw takesNoSql();
    }

    @Override
    public @Nullable ResultSetMetaData getMetaData() throws SQLException {
        ResultSet current = getResultSet();
        if (current != null && !current.isClosed()) {
            return current.getMetaData();
        }
        List<ResultColumn> columns = Errors.call(query::columns);
        return columns.isEmpty() ? null : new SluiceResultSetMetaData(columns);
    }

    @Override
    public ParameterMetaData getParameterMetaData() throws SQLException {
        checkOpen();
        return new SluiceParameterMetaData(types);
    }

    @Override
    public void clearParameters() throws SQLException {
        checkOpen();
        Arrays.fill(values, null);
        bound.clear();
    }

    @Override
    public void setObject(int parameter, @Nullable Object value, int sqlType) throws SQLException {
        bind(parameter, cast(parameter, value, sqlType), null);
    }

    @Override
    public void setObject(int parameter, @Nullable Object value, int sqlType, int scale) throws SQLException {
        // For a reader, JDBC's last argument is its length. Of other values, only decimals have a use for it.
        Object cast =
                cast(parameter, value instanceof Reader text ? ParameterValues.read(text, scale) : value, sqlType);
        boolean scaled = sqlType == Types.DECIMAL || sqlType == Types.NUMERIC;
        if (scaled && cast instanceof BigDecimal decimal && decimal.scale() > scale) {
            cast = decimal.setScale(scale, RoundingMode.HALF_UP);
        }
        bind(parameter, cast, null);
    }

    @Override
    public void setObject(int parameter, @Nullable Object value, SQLType sqlType) throws SQLException {
        setObject(parameter, value, codeOf(sqlType));
    }

    @Override
    public void setObject(int parameter, @Nullable Object value, SQLType sqlType, int scale) throws SQLException {
        setObject(parameter, value, codeOf(sqlType), scale);
    }

    @Override
    void bind(int parameter, @Nullable Object value, @Nullable Calendar calendar) throws SQLException {
        int index = indexOf(parameter);
        try {
            Object normalized = value == null ? null : ParameterValues.normalize(value, types.get(index), calendar);
            ParameterValues.checkRange(normalized);
            values[index] = normalized;
            bound.set(index);
        } catch (ArithmeticException | DateTimeException e) {
            throw outOfRange(parameter, e);
        }
    }

    private @Nullable Object cast(int parameter, @Nullable Object value, int sqlType) throws SQLException {
        int index = indexOf(parameter);
        try {
            return value == null
                    ? null
                    : ParameterValues.cast(value, types.get(index), sqlType, () -> "parameter " + parameter);
        } catch (ArithmeticException | DateTimeException e) {
            throw outOfRange(parameter, e);
        }
    }

    private int indexOf(int parameter) throws SQLException {
        checkOpen();
        return Errors.index("parameter", parameter, types.size());
    }

    private List<@Nullable Object> parameters() throws SQLException {
        checkOpen();
        int missing = bound.nextClearBit(0);
        if (missing < values.length) {
            throw Errors.of(ErrorCode.MISSING_PARAMETER, "Parameter " + (missing + 1) + " has no value.");
        }
        return Arrays.asList(values.clone());
    }

    private static int codeOf(@Nullable SQLType sqlType) throws SQLException {
        if (sqlType == null) {
            throw Errors.invalidArgument("setObject needs a type, not null.");
        }
        if (!(sqlType instanceof JDBCType standard)) {
            // Another driver's numbers mean something else.
            throw Errors.unsupported("the type " + sqlType.getName() + " of " + sqlType.getVendor());
        }
        return standard.getVendorTypeNumber();
    }

    private static SQLException outOfRange(int parameter, RuntimeException cause) {
        return Errors.of(
                ErrorCode.OVERFLOW, "Parameter " + parameter + " is out of range: " + cause.getMessage(), cause);
    }

    private static SQLException takesNoSql() {
        return Errors.misuse("A prepared statement runs its own SQL. Call the method that takes none.");
    }
}
