package io.sluice.plan.bind;

import io.sluice.catalog.Table;
import io.sluice.exec.task.Cancellation;
import io.sluice.plan.tree.ParsedQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables and views that one statement can name. */
public interface Namespace {
    /** A query that goes by a name; the tables in it are looked up in {@code schema}. */
    record View(String schema, String name, List<String> columns, ParsedQuery query) {}

    /** The schema for names that have none. */
    String schema();

    /** What stops the statement. */
    Cancellation cancellation();

    List<String> schemas();

    /** The tables and views of a schema. */
    List<String> names(String schema);

    @Nullable
    Table table(String schema, String name);

    /** The views of all schemas. */
    List<View> views();

    default @Nullable View view(String schema, String name) {
        return views().stream()
                .filter(view ->
                        view.schema().equalsIgnoreCase(schema) && view.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }
}
