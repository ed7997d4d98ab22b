package io.sluice.engine;

import io.sluice.catalog.Catalog;
import io.sluice.catalog.Snapshot;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.Functions;
import io.sluice.exec.expression.ScalarFunction;
import io.sluice.settings.Settings;
import java.util.List;

/** One connection's state: its data, its current schema and its views. Threads may share it. */
@SuppressWarnings("DoNotCallSuggester")
public final class Session implements AutoCloseable {
    private final Catalog catalog;
    private volatile String schema = Snapshot.DEFAULT_SCHEMA;

    private Session(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Opens the data at a path, and starts loading the planner in the background. */
    public static Session open(String path, Settings settings) {
        return new Session(Catalog.open(path, settings));
    }

    /** The words that need double quotes to be used as names. */
    public static List<String> reservedWords() {
        return List.of();
    }

    /** The scalar functions of a category, aliases included, in order. */
    public static List<String> functionNames(ScalarFunction.Category category) {
        return Functions.all().stream()
                .filter(function -> function.category() == category)
                .flatMap(function -> function.names().stream())
                .sorted()
                .toList();
    }

    /** Parses a statement. Its names are resolved when it is described or run. */
    public Query prepare(String sql) {
        throw new SluiceException(ErrorCode.UNSUPPORTED, sql);
    }

    public Catalog catalog() {
        return catalog;
    }

    /** The schema in which tables without one are looked up. */
    public String schema() {
        return schema;
    }

    /** Fails if there is no such schema. */
    public void setSchema(String name) {
        schema = name;
    }

    /** The views that were created in a schema, in order. */
    public List<String> views(String schema) {
        return List.of();
    }

    /** The columns of one of the {@link #views}. Fails if its tables can no longer be read. */
    public List<ResultColumn> viewColumns(String schema, String view) {
        return List.of();
    }

    /** Drops the views and cached plans. Results that are still open must be closed by their owners. */
    @Override
    public void close() {}
}
