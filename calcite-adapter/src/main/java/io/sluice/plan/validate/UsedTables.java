package io.sluice.plan.validate;

import io.sluice.catalog.Table;
import io.sluice.error.ErrorCode;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.SourceTable;
import io.sluice.settings.Nearest;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.schema.impl.AbstractSchema;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.parser.SqlParserPos;

/** The tables that a statement names, gathered in a schema of their own for Calcite. */
final class UsedTables {
    private static final String SCHEMA = "tables";

    private final Namespace namespace;
    private final CalciteSchema root = CalciteSchema.createRootSchema(false, false);
    private final CalciteSchema holder = root.add(SCHEMA, new AbstractSchema());
    private final Map<SourceTable, Table> tables = new LinkedHashMap<>();
    private final Map<List<Object>, String> uniqueNames = new HashMap<>();

    UsedTables(Namespace namespace) {
        this.namespace = namespace;
    }

    /** Looks a table up, and returns the name by which the validator will find it. */
    QueryRewriter.Rewritten add(String schema, String name, SqlParserPos position) {
        Table table = namespace.table(schema, name);
        if (table == null) {
            throw SqlText.error(ErrorCode.UNKNOWN_TABLE, unknown(schema, name), position);
        }
        String unique = uniqueNames.computeIfAbsent(List.of(table.schema(), table.name(), table.identity()), absent -> {
            SourceTable source = new SourceTable(schema, name, table.columns());
            tables.put(source, table);
            return holder.add(String.valueOf(tables.size()), source).name;
        });
        return new QueryRewriter.Rewritten(
                new SqlIdentifier(List.of(SCHEMA, unique), position),
                table.columns().stream()
                        .map(column ->
                                new Field(column.name(), "", column.name(), column.hidden(), column.doubt(), null))
                        .toList());
    }

    CalciteSchema root() {
        return root;
    }

    Map<SourceTable, Table> all() {
        return tables;
    }

    private String unknown(String schema, String name) {
        if (namespace.schemas().stream().noneMatch(schema::equalsIgnoreCase)) {
            String file = schema + "." + name;
            return "There is no schema " + schema + "."
                    + (namespace.table(namespace.schema(), file) != null
                            ? " A file's name goes in double quotes: \"" + file + "\"."
                            : Nearest.suggestion(schema, namespace.schemas()));
        }
        String suggestion = Nearest.suggestion(name, namespace.names(schema));
        return "There is no table " + name + " in the schema " + schema + "."
                + (suggestion.isEmpty() ? " SHOW TABLES lists them." : suggestion);
    }
}
