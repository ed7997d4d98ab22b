package io.sluice.plan.bind;

import io.sluice.catalog.Column;
import io.sluice.catalog.Table;
import io.sluice.error.ErrorCode;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.SourceTable;
import io.sluice.plan.bind.Scope.NamedTable;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.TableNode;
import io.sluice.settings.Nearest;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.jspecify.annotations.Nullable;

/** Binds the tables of one FROM clause, and leaves the joins between them to {@link JoinBinder}. */
final class FromBinder {
    final QueryBinder queries;

    /** The query around the one that the clause belongs to. */
    final @Nullable OuterQuery outer;

    /** The rows of some of the clause, with the names that it brings into sight. */
    record From(RelNode rows, List<NamedTable> tables, ColumnList columns) {
        Scope scope(@Nullable OuterQuery outer) {
            return new Scope(outer, tables, columns);
        }
    }

    FromBinder(QueryBinder queries, @Nullable OuterQuery outer) {
        this.queries = queries;
        this.outer = outer;
    }

    /** Takes what LATERAL can see: the tables before the node, and then the outer query. */
    From bind(TableNode node, @Nullable OuterQuery before) {
        return switch (node) {
            case TableNode.Named named -> named(named);
            case TableNode.Joined join -> new JoinBinder(this, join).bind(before);
            case TableNode.Aliased aliased -> aliased(aliased, bind(aliased.table(), before));
            case TableNode.Derived derived ->
                table(queries.query(derived.query(), derived.lateral() ? before : outer), null, null);
            case TableNode.TableFunction function ->
                table(SeriesBinder.bind(function, queries, before), null, function.name());
            case TableNode.Nested nested -> bind(nested.table(), before);
        };
    }

    private From aliased(TableNode.Aliased node, From from) {
        // As in PostgreSQL, a function's only column goes by the alias too.
        boolean namesColumn = node.table() instanceof TableNode.TableFunction
                && node.columns().isEmpty();
        List<String> names = namesColumn ? List.of(node.alias()) : node.columns();
        return table(new BoundTable(from.rows, from.columns.all()).renamed(names, node.at()), null, node.alias());
    }

    private From table(BoundTable table, @Nullable String schema, @Nullable String name) {
        int number = queries.context.nextNumber();
        List<ColumnBinding> own = new ArrayList<>();
        for (ColumnBinding column : table.columns()) {
            own.add(new ColumnBinding(column.name(), column.value(), number, column.hidden(), column.doubt()));
        }
        ColumnList columns = new ColumnList(own);
        return new From(
                table.rows(),
                name == null ? List.of() : List.of(new NamedTable(schema, name, columns, Literals.TRUE)),
                columns);
    }

    private From named(TableNode.Named node) {
        List<String> parts = node.parts();
        String name = parts.getLast();
        String schema = parts.size() == 1 ? queries.schema : parts.getFirst();
        BoundTable found = parts.size() == 1 && !node.isFile() ? queries.withQuery(name, node.at()) : null;
        if (found == null && parts.size() <= 2) {
            found = view(schema, name, node.at());
        }
        if (found != null) {
            return table(found, schema, name);
        }
        Namespace namespace = queries.context.namespace;
        Table table = parts.size() <= 2 ? namespace.table(schema, name) : null;
        if (table != null) {
            return table(scan(table, schema, name), schema, node.isFile() ? stem(name) : name);
        }
        // In FROM sales.csv, the dot is part of a file's name.
        String file = String.join(".", parts);
        table = parts.size() > 1 ? namespace.table(queries.schema, file) : null;
        if (table == null) {
            throw node.at().error(ErrorCode.UNKNOWN_TABLE, unknown(parts, schema));
        }
        return table(scan(table, queries.schema, file), queries.schema, stem(file));
    }

    /** A file goes by its name without folders and extensions, as in {@code SELECT sales.id FROM 'sales.csv'}. */
    private static String stem(String file) {
        String name = file.substring(file.lastIndexOf('/') + 1);
        return name.indexOf('.') > 0 ? name.substring(0, name.indexOf('.')) : name;
    }

    private @Nullable BoundTable view(String schema, String name, Position at) {
        Namespace.View view = queries.context.namespace.view(schema, name);
        return view == null
                ? null
                : new QueryBinder(queries.context, view.schema())
                        .query(view.query().tree(), null)
                        .renamed(view.columns(), at);
    }

    private BoundTable scan(Table table, String schema, String name) {
        queries.context.budget.spend(0, 0, 1);
        SourceTable leaf = queries.context.leaf(table, schema, name);
        List<ColumnBinding> columns = new ArrayList<>();
        for (Column column : leaf.columns()) {
            columns.add(new ColumnBinding(
                    column.name(), Algebra.field(leaf, columns.size()), 0, column.hidden(), column.doubt()));
        }
        return new BoundTable(leaf, columns);
    }

    private String unknown(List<String> parts, String schema) {
        Namespace namespace = queries.context.namespace;
        if (parts.size() > 2) {
            return "There are no catalogs: write " + String.join(".", parts) + " as schema.table.";
        } else if (namespace.schemas().stream().noneMatch(schema::equalsIgnoreCase)) {
            return "There is no schema " + schema + "." + Nearest.suggestion(schema, namespace.schemas());
        }
        String suggestion = Nearest.suggestion(parts.getLast(), namespace.names(schema));
        return "There is no table " + parts.getLast() + " in the schema " + schema + "."
                + (suggestion.isEmpty() ? " SHOW TABLES lists them." : suggestion);
    }
}
