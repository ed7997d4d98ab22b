package io.sluice.jdbc.support;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLNonTransientException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransactionRollbackException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes every exception that leaves the driver, each of the class that JDBC gives its SQLState. */
public final class Errors {
    public static final String CONNECTION_CLOSED = "08003";

    private Errors() {}

    /** Calls the engine. Errors are caught too, as Calcite reports some faults with an AssertionError. */
    public static <T> T call(Supplier<T> engineCall) throws SQLException {
        try {
            return engineCall.get();
        } catch (RuntimeException | Error e) {
            throw translate(e);
        }
    }

    public static SQLException translate(Throwable failure) {
        if (failure instanceof SluiceException known) {
            return of(known.code(), String.valueOf(known.getMessage()), known);
        }
        if (failure instanceof OutOfMemoryError) {
            return of(ErrorCode.OUT_OF_MEMORY, "Java ran out of memory. Raise -Xmx, or narrow the query.", failure);
        }
        if (failure instanceof StackOverflowError) {
            return of(ErrorCode.LIMIT_EXCEEDED, "The statement is nested too deeply.", null);
        }
        return of(ErrorCode.INTERNAL, "Internal error in Sluice: " + failure, failure);
    }

    public static SQLException of(ErrorCode code, String message) {
        return of(code, message, null);
    }

    public static SQLException of(ErrorCode code, String message, @Nullable Throwable cause) {
        String state = code.state();
        if (code == ErrorCode.TIMED_OUT) {
            return new SQLTimeoutException(message, state, cause);
        }
        return switch (state.substring(0, 2)) {
            case "08" -> new SQLNonTransientConnectionException(message, state, cause);
            case "22" -> new SQLDataException(message, state, cause);
            case "40" -> new SQLTransactionRollbackException(message, state, cause);
            case "42" -> new SQLSyntaxErrorException(message, state, cause);
            case "07", "21", "25", "54" -> new SQLNonTransientException(message, state, cause);
            default -> new SQLException(message, state, cause);
        };
    }

    /** The state is not 0A000, on which HikariCP drops the connection. */
    public static SQLFeatureNotSupportedException unsupported(String feature) {
        return new SQLFeatureNotSupportedException("Sluice does not support " + feature + ".", "HYC00");
    }

    public static SQLFeatureNotSupportedException readOnly() {
        return new SQLFeatureNotSupportedException(
                "Sluice is read-only: it never changes a file.", ErrorCode.READ_ONLY.state());
    }

    public static SQLException connectionClosed() {
        return new SQLNonTransientConnectionException("The connection is closed.", CONNECTION_CLOSED);
    }

    /** For a call that the object's state, or its kind, does not allow. */
    public static SQLException misuse(String message) {
        return new SQLNonTransientException(message, "HY010");
    }

    /** For a result set that is closed, not on a row, or cannot move that way. */
    public static SQLException cursor(String message) {
        return new SQLNonTransientException(message, "24000");
    }

    public static SQLException invalidArgument(String message) {
        return of(ErrorCode.INVALID_ARGUMENT, message);
    }

    /** Checks the number of a column or a parameter, and returns it counted from zero. */
    public static int index(String kind, int number, int count) throws SQLException {
        if (number < 1 || number > count) {
            String known = count == 0 ? "there are none" : "they are numbered from 1 to " + count;
            throw new SQLNonTransientException("There is no " + kind + " " + number + ": " + known + ".", "07009");
        }
        return number - 1;
    }

    public static void checkFetchDirection(int direction) throws SQLException {
        if (direction != ResultSet.FETCH_FORWARD
                && direction != ResultSet.FETCH_REVERSE
                && direction != ResultSet.FETCH_UNKNOWN) {
            throw invalidArgument(direction + " is not a fetch direction.");
        }
    }

    public static void checkNotNegative(String name, long value) throws SQLException {
        if (value < 0) {
            throw invalidArgument("The " + name + " cannot be negative, and " + value + " is.");
        }
    }
}
