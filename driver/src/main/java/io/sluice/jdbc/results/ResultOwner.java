package io.sluice.jdbc.results;

import java.sql.ResultSet;
import java.sql.Statement;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The statement that made a result, and the options that it had then.
 *
 * @param onClose is told when the result has been closed
 */
public record ResultOwner(
        @Nullable Statement statement,
        int maxFieldSize,
        int fetchSize,
        int fetchDirection,
        Consumer<ResultSet> onClose) {
    /** A result of metadata has no statement. */
    static final ResultOwner NONE = new ResultOwner(null, 0, 0, ResultSet.FETCH_FORWARD, _ -> {});
}
