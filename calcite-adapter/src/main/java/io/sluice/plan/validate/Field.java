package io.sluice.plan.validate;

import io.sluice.catalog.Column;
import io.sluice.error.ErrorCode;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.Operators;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/**
 * A column that a statement can name.
 *
 * @param name what the user calls it
 * @param table the unique alias by which Calcite knows its table, or "" among the results of a query
 * @param column the unique name by which Calcite knows it
 * @param otherwise for a column that a FULL JOIN shares by USING, that of the right side
 */
record Field(
        String name,
        String table,
        String column,
        boolean hidden,
        Column.@Nullable Doubt doubt,
        @Nullable Field otherwise) {

    static Field result(String name, String column, Column.@Nullable Doubt doubt) {
        return new Field(name, "", column, false, doubt, null);
    }

    /** The first fields under other names. */
    static List<Field> renamed(List<Field> fields, List<String> names, SqlParserPos position) {
        long width = fields.stream().filter(field -> !field.hidden).count();
        if (names.size() > width) {
            throw SqlText.error(
                    ErrorCode.INVALID_QUERY, names.size() + " names are given for " + width + " columns.", position);
        }
        List<Field> renamed = new ArrayList<>(fields);
        for (int index = 0; index < names.size(); index++) {
            renamed.set(index, result(names.get(index), fields.get(index).column, fields.get(index).doubt));
        }
        return renamed;
    }

    Field in(String alias) {
        return new Field(name, alias, column, hidden, doubt, null);
    }

    Field orElse(Field other) {
        return new Field(name, table, column, hidden, doubt, otherwise == null ? other : otherwise.orElse(other));
    }

    SqlNode reference(SqlParserPos position) {
        SqlNode own = new SqlIdentifier(List.of(table, column), position);
        return otherwise == null ? own : Operators.COALESCE.createCall(position, own, otherwise.reference(position));
    }
}
