package io.sluice.engine;

import io.sluice.catalog.Column;
import io.sluice.catalog.Snapshot;
import io.sluice.catalog.SystemTable;
import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.plan.bind.Namespace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The standard views of schemas, tables and columns. Only {@code columns} opens files, those that a filter leaves. */
record InformationSchema(Names names) {
    static final String NAME = "information_schema";
    static final List<String> TABLES = List.of("columns", "schemata", "tables", "views");

    @Nullable
    Table find(String name) {
        String folded = name.toLowerCase(Locale.ROOT);
        return switch (folded) {
            case "schemata" ->
                new SystemTable(
                        NAME,
                        folded,
                        List.of(text("schema_name"), text("catalog_name")),
                        names::schemas,
                        null,
                        (schema, execution) -> List.of(Collections.singletonList(null)));
            case "tables" -> about(folded, List.of(text("table_type")), this::table);
            case "views" -> about(folded, List.of(text("view_definition")), this::view);
            case "columns" ->
                about(
                        folded,
                        List.of(
                                text("column_name"),
                                number("ordinal_position"),
                                text("data_type"),
                                text("is_nullable"),
                                number("numeric_precision"),
                                number("numeric_scale"),
                                text("column_default"),
                                number("character_maximum_length")),
                        this::columns);
            default -> null;
        };
    }

    /** There are no catalogs, but tools select the column. */
    private Table about(
            String name, List<Column> columns, BiFunction<String, String, List<List<@Nullable Object>>> rows) {
        return new SystemTable(
                NAME,
                name,
                ColumnLists.concat(List.of(text("table_schema"), text("table_name"), text("table_catalog")), columns),
                names.snapshot()::schemas,
                names::names,
                (table, execution) -> rows.apply(table.get(0), table.get(1)).stream()
                        .map(row -> ColumnLists.concat(Collections.singletonList(null), row))
                        .toList());
    }

    private List<List<@Nullable Object>> table(String schema, String name) {
        String type = schema.equals(Snapshot.SYSTEM_SCHEMA) ? "SYSTEM TABLE" : "BASE TABLE";
        return List.of(List.of(names.view(schema, name) == null ? type : "VIEW"));
    }

    private List<List<@Nullable Object>> view(String schema, String name) {
        Namespace.View view = names.view(schema, name);
        return view == null ? List.of() : List.of(List.of(view.query().sql()));
    }

    private List<List<@Nullable Object>> columns(String schema, String name) {
        // A snapshot of its own, since the statement's types do not rest on these tables.
        Table table = names.session().catalog().snapshot(names.cancellation()).table(schema, name);
        List<Column> columns = table != null
                ? table.columns()
                : names.session().viewColumns(schema, name).stream()
                        .map(column -> new Column(column.label(), column.type()))
                        .toList();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Column column : columns) {
            DataType type = column.type();
            boolean decimal = type.kind() == DataType.Kind.DECIMAL;
            if (!column.hidden()) {
                rows.add(Arrays.asList(
                        column.name(),
                        rows.size() + 1,
                        type.toString(),
                        "YES",
                        decimal ? type.precision() : null,
                        decimal ? type.scale() : null,
                        null,
                        null));
            }
        }
        return rows;
    }

    private static Column text(String name) {
        return new Column(name, DataType.VARCHAR);
    }

    private static Column number(String name) {
        return new Column(name, DataType.INTEGER);
    }
}
