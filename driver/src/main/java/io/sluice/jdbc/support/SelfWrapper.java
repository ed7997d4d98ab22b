package io.sluice.jdbc.support;

import java.sql.SQLException;
import java.sql.Wrapper;

/** A JDBC object that wraps nothing but itself. */
public abstract class SelfWrapper implements Wrapper {
    @Override
    public boolean isWrapperFor(Class<?> type) {
        return type != null && type.isInstance(this);
    }

    @Override
    public <T> T unwrap(Class<T> type) throws SQLException {
        if (!isWrapperFor(type)) {
            throw Errors.invalidArgument(getClass().getSimpleName() + " is no wrapper for " + type + ".");
        }
        return type.cast(this);
    }
}
