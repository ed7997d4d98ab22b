package io.sluice.plan.bind;

import static java.util.Objects.requireNonNull;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import io.sluice.settings.Nearest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.jspecify.annotations.Nullable;

/**
 * The tables and columns that a part of a statement can name.
 *
 * @param outer the way to the names of the query around this one
 * @param columns those that need no table's name
 */
record Scope(@Nullable OuterQuery outer, List<NamedTable> tables, ColumnList columns) {
    /**
     * A table in FROM.
     *
     * @param schema null if it goes by an alias
     * @param presence NULL in just those rows where an outer join found no row of this table
     */
    record NamedTable(@Nullable String schema, String name, ColumnList columns, RexNode presence) {
        NamedTable shifted(int offset) {
            return new NamedTable(schema, name, columns.shifted(offset), RexUtil.shift(presence, offset));
        }

        /** Tables of one name may stand together if they are of different schemas. */
        boolean clashesWith(NamedTable other) {
            return name.equalsIgnoreCase(other.name)
                    && (schema == null || other.schema == null || schema.equalsIgnoreCase(other.schema));
        }
    }

    /** The scope of a query without FROM. */
    static Scope empty(@Nullable OuterQuery outer) {
        return new Scope(outer, List.of(), new ColumnList(List.of()));
    }

    /** The column of this scope's own tables that a name stands for, or null. */
    @Nullable
    ColumnBinding own(ExpressionNode.Name name) {
        List<String> parts = name.parts();
        if (parts.size() == 1) {
            return columns.find(parts.getFirst(), name.at());
        }
        NamedTable table = ownTable(parts.subList(0, parts.size() - 1));
        ColumnBinding column = table == null ? null : table.columns.find(parts.getLast(), name.at());
        if (table != null && column == null) {
            throw unknownColumn(
                    name, table.columns.all().stream().map(ColumnBinding::name).toList());
        }
        return column;
    }

    /** The column of the innermost query that has one of that name, with its value as this query reads it; or null. */
    @Nullable
    ColumnBinding find(ExpressionNode.Name name) {
        ColumnBinding column = own(name);
        return column != null || outer == null ? column : outer.find(name);
    }

    /** The table that stands before {@code .*}, with its columns as this query reads them. */
    NamedTable table(List<String> name, Position at) {
        NamedTable table = ownTable(name);
        if (table == null && outer == null) {
            throw unknownTable(name, at);
        }
        return table != null ? table : requireNonNull(outer).table(name, at);
    }

    /** The failure for a name that {@link #find} does not know. Takes further names that would have done. */
    SluiceException unknown(ExpressionNode.Name name, Collection<String> aliases) {
        if (name.parts().size() > 1) {
            return unknownTable(name.parts().subList(0, name.parts().size() - 1), name.at());
        }
        List<String> known = new ArrayList<>(aliases);
        outwards().forEach(scope -> scope.columns.all().forEach(column -> known.add(column.name())));
        return unknownColumn(name, known);
    }

    @Nullable
    NamedTable ownTable(List<String> name) {
        for (NamedTable table : tables) {
            if (table.name.equalsIgnoreCase(name.getLast())
                    && (name.size() == 1 || (name.size() == 2 && name.getFirst().equalsIgnoreCase(table.schema)))) {
                return table;
            }
        }
        return null;
    }

    private SluiceException unknownTable(List<String> name, Position at) {
        List<String> known = outwards()
                .flatMap(scope -> scope.tables.stream())
                .map(NamedTable::name)
                .toList();
        return at.error(
                ErrorCode.UNKNOWN_TABLE,
                "There is no table or alias " + String.join(".", name) + " in FROM."
                        + Nearest.suggestion(name.getLast(), known));
    }

    private static SluiceException unknownColumn(ExpressionNode.Name name, List<String> known) {
        String advice = Nearest.suggestion(name.parts().getLast(), known);
        if (advice.isEmpty() && name.parts().size() == 1 && name.quoted()) {
            advice = " Text goes in single quotes.";
        }
        return name.at()
                .error(ErrorCode.UNKNOWN_COLUMN, "There is no column " + String.join(".", name.parts()) + "." + advice);
    }

    private Stream<Scope> outwards() {
        return outer == null
                ? Stream.of(this)
                : Stream.concat(Stream.of(this), outer.scope().outwards());
    }
}
