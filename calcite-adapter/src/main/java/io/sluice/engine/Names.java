package io.sluice.engine;

import io.sluice.catalog.Snapshot;
import io.sluice.catalog.Table;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.task.Cancellation;
import io.sluice.plan.bind.Namespace;
import io.sluice.settings.Nearest;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables and views that one attempt at a statement sees. */
record Names(Session session, Session.Scope scope, Snapshot snapshot, Cancellation cancellation) implements Namespace {
    @Override
    public String schema() {
        return scope.schema();
    }

    @Override
    public List<String> schemas() {
        return ColumnLists.concat(List.of(InformationSchema.NAME), snapshot.schemas());
    }

    @Override
    public List<String> names(String schema) {
        if (schema.equalsIgnoreCase(InformationSchema.NAME)) {
            return InformationSchema.TABLES;
        }
        return Stream.concat(snapshot.tables(schema).stream(), session.views(schema).stream())
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    @Override
    public @Nullable Table table(String schema, String name) {
        return schema.equalsIgnoreCase(InformationSchema.NAME)
                ? new InformationSchema(this).find(name)
                : snapshot.table(schema, name);
    }

    @Override
    public List<View> views() {
        return scope.views();
    }

    /** A schema's own spelling of its name. */
    String requireSchema(String name) {
        String found =
                name.equalsIgnoreCase(InformationSchema.NAME) ? InformationSchema.NAME : snapshot.findSchema(name);
        if (found == null) {
            throw new SluiceException(
                    ErrorCode.UNKNOWN_TABLE, "There is no schema " + name + "." + Nearest.suggestion(name, schemas()));
        }
        return found;
    }
}
