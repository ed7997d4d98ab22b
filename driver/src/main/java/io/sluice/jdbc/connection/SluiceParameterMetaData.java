package io.sluice.jdbc.connection;

import io.sluice.column.DataType;
import io.sluice.jdbc.support.Errors;
import io.sluice.jdbc.support.SelfWrapper;
import io.sluice.jdbc.types.SqlType;
import java.sql.ParameterMetaData;
import java.sql.SQLException;
import java.util.List;

/** Describes the {@code ?} parameters of a statement. */
public final class SluiceParameterMetaData extends SelfWrapper implements ParameterMetaData {
    private final List<DataType> types;

    SluiceParameterMetaData(List<DataType> types) {
        this.types = types;
    }

    @Override
    public int getParameterCount() {
        return types.size();
    }

    @Override
    public int getParameterType(int parameter) throws SQLException {
        return SqlType.of(type(parameter)).code();
    }

    @Override
    public String getParameterTypeName(int parameter) throws SQLException {
        return SqlType.of(type(parameter)).name();
    }

    @Override
    public String getParameterClassName(int parameter) throws SQLException {
        return SqlType.of(type(parameter)).javaClass().getName();
    }

    @Override
    public int getPrecision(int parameter) throws SQLException {
        return SqlType.of(type(parameter)).precision();
    }

    @Override
    public int getScale(int parameter) throws SQLException {
        return SqlType.of(type(parameter)).scale();
    }

    @Override
    public boolean isSigned(int parameter) throws SQLException {
        return type(parameter).isNumeric();
    }

    @Override
    public int isNullable(int parameter) throws SQLException {
        Errors.index("parameter", parameter, types.size());
        return parameterNullable;
    }

    @Override
    public int getParameterMode(int parameter) throws SQLException {
        Errors.index("parameter", parameter, types.size());
        return parameterModeIn;
    }

    private DataType type(int parameter) throws SQLException {
        return types.get(Errors.index("parameter", parameter, types.size()));
    }
}
