package io.sluice.plan.validate;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Column;
import io.sluice.catalog.Table;
import io.sluice.error.ErrorCode;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.SourceTable;
import io.sluice.settings.Nearest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.schema.impl.AbstractSchema;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.parser.SqlParserPos;

/** The tables that a statement names, gathered in a schema of their own for Calcite. */
final class UsedTables {
    private final Namespace namespace;
    private final CalciteSchema root = CalciteSchema.createRootSchema(false, false);
    private final Map<SourceTable, Table> tables = new LinkedHashMap<>();
    private final Predicate<String> mentioned;

    /** Hidden columns are shown to Calcite only if the statement mentions one. */
    UsedTables(Namespace namespace, Predicate<String> mentioned) {
        this.namespace = namespace;
        this.mentioned = mentioned;
    }

    /** Looks a table up, and returns the name by which the validator will find it. */
    SqlIdentifier add(String schema, String name, SqlParserPos position) {
        Table table = namespace.table(schema, name);
        if (table == null) {
            throw SqlText.error(ErrorCode.UNKNOWN_TABLE, unknown(schema, name), position);
        }
        CalciteSchema holder = root.getSubSchema(schema, false);
        holder = holder != null ? holder : root.add(schema, new AbstractSchema());
        CalciteSchema.TableEntry entry = holder.getTable(name, false);
        if (entry == null) {
            boolean hidden =
                    table.columns().stream().anyMatch(column -> column.hidden() && mentioned.test(column.name()));
            SourceTable source = new SourceTable(
                    schema,
                    name,
                    table.columns().stream()
                            .filter(column -> hidden || !column.hidden())
                            .toList());
            holder.add(name, source);
            tables.put(source, table);
        } else if (!requireNonNull(tables.get(entry.getTable())).identity().equals(table.identity())) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED,
                    "The tables " + entry.name + " and " + name + " differ only in letter case, so one statement cannot"
                            + " name both. Name one by its file, or by a glob.",
                    position);
        }
        return new SqlIdentifier(List.of(schema, name), position);
    }

    CalciteSchema root() {
        return root;
    }

    Map<SourceTable, Table> all() {
        return tables;
    }

    Stream<Column> columns() {
        return tables.keySet().stream().flatMap(table -> table.columns().stream());
    }

    private String unknown(String schema, String name) {
        if (namespace.schemas().stream().noneMatch(schema::equalsIgnoreCase)) {
            return "There is no schema " + schema + "." + Nearest.suggestion(schema, namespace.schemas());
        }
        String suggestion = Nearest.suggestion(name, namespace.names(schema));
        return "There is no table " + name + " in the schema " + schema + "."
                + (suggestion.isEmpty() ? " SHOW TABLES lists them." : suggestion);
    }
}
