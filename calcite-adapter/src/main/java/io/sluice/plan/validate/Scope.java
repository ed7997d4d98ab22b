package io.sluice.plan.validate;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.parse.SqlText;
import io.sluice.settings.Nearest;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/**
 * The tables and columns that a part of a statement can name.
 *
 * @param level how many queries enclose this one, including those that it cannot see into
 * @param fields the columns that need no table's name
 */
record Scope(@Nullable Scope outer, int level, List<Range> ranges, Fields fields) {
    static final Scope TOP = new Scope(null, 0, List.of(), new Fields(List.of()));

    /** A table in FROM; {@code schema} is null if it goes by an alias. */
    record Range(@Nullable String schema, String name, Fields fields) {}

    /** A scope one level further in. */
    Scope inner(List<Range> ranges, List<Field> fields) {
        return new Scope(this, level + 1, ranges, new Fields(fields));
    }

    /** This level with nothing in sight, as for a view. */
    Scope closed() {
        return new Scope(null, level, List.of(), TOP.fields);
    }

    /** The alias for a table in a query that this scope encloses. No table that such a query can see has the same. */
    String innerAlias(int number) {
        return (level + 1) + "." + number;
    }

    /** Whether a table's unique alias is one of this level. */
    boolean owns(String alias) {
        return alias.startsWith(level + ".");
    }

    /** The column of the innermost query that has one of that name. */
    @Nullable
    Field find(SqlIdentifier name) {
        Fields among = name.isSimple() ? fields : range(name.skipLast(1)).fields;
        Field field = among.find(Util.last(name.names), name.getParserPosition());
        return field == null && name.isSimple() && outer != null ? outer.find(name) : field;
    }

    Range range(SqlIdentifier name) {
        List<String> known = new ArrayList<>();
        for (Scope scope = this; scope != null; scope = scope.outer) {
            for (Range range : scope.ranges) {
                if (range.name.equalsIgnoreCase(Util.last(name.names))
                        && (name.isSimple()
                                || (name.names.size() == 2 && name.names.get(0).equalsIgnoreCase(range.schema)))) {
                    return range;
                }
                known.add(range.name);
            }
        }
        throw SqlText.error(
                ErrorCode.UNKNOWN_TABLE,
                "There is no table or alias " + name + " in FROM." + Nearest.suggestion(Util.last(name.names), known),
                name.getParserPosition());
    }

    /** The failure for a name that {@link #find} does not know. Takes further names that would have done. */
    SluiceException unknown(SqlIdentifier name, List<String> aliases) {
        List<String> known = new ArrayList<>(aliases);
        for (Scope scope = this; scope != null; scope = name.isSimple() ? scope.outer : null) {
            (name.isSimple() ? scope.fields : range(name.skipLast(1)).fields)
                    .all()
                    .forEach(field -> known.add(field.name()));
        }
        String advice = Nearest.suggestion(Util.last(name.names), known);
        if (advice.isEmpty() && name.isSimple() && name.isComponentQuoted(0)) {
            advice = " Text goes in single quotes.";
        }
        return SqlText.error(
                ErrorCode.UNKNOWN_COLUMN, "There is no column " + name + "." + advice, name.getParserPosition());
    }
}
