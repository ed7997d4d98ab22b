package io.sluice.plan.validate;

import io.sluice.catalog.Column;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.parse.Marker;
import io.sluice.plan.parse.SqlText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Litmus;
import org.jspecify.annotations.Nullable;

/** The items of a SELECT, with {@code *} written out, which its other clauses can refer to by number or label. */
final class SelectList {
    private final QueryRewriter queries;
    private final Scope scope;
    private final boolean grouped;
    private final ExpressionRewriter expressions;
    private final List<Item> items = new ArrayList<>();
    private final List<Field> results = new ArrayList<>();
    private final Set<String> uniqueNames = new HashSet<>();

    /** An item's copy, and what makes further ones, since Calcite must not meet one node twice. */
    private record Item(SqlNode value, Supplier<SqlNode> again) {}

    /** If the query is grouped or DISTINCT, its other clauses must be able to find its items among their own. */
    SelectList(
            QueryRewriter queries,
            Scope scope,
            ExpressionRewriter expressions,
            List<SqlNode> written,
            boolean grouped) {
        this.grouped = grouped;
        this.queries = queries;
        this.scope = scope;
        this.expressions = expressions;
        for (int index = 0; index < written.size(); index++) {
            if (written.get(index) instanceof SqlIdentifier star && star.isStar()) {
                List<SqlNode> excluded = index + 1 < written.size() ? Marker.EXCLUDE.in(written.get(index + 1)) : null;
                addAll(star, excluded == null ? List.of() : excluded);
                index += excluded == null ? 0 : 1;
            } else {
                add(written.get(index), written.size());
            }
        }
    }

    int size() {
        return items.size();
    }

    List<Field> results() {
        return results;
    }

    SqlNode value(int index) {
        return items.get(index).value;
    }

    SqlNode newCopy(int index) {
        return items.get(index).again.get();
    }

    SqlNodeList toNode(SqlParserPos position) {
        SqlNodeList list = new SqlNodeList(position);
        for (Item item : items) {
            SqlParserPos place = item.value.getParserPosition();
            list.add(SqlStdOperatorTable.AS.createCall(
                    place,
                    item.value,
                    new SqlIdentifier(results.get(list.size()).column(), place)));
        }
        return list;
    }

    /** The item that a key of a clause names by its number or label, or -1. */
    int indexOf(SqlNode key, String clause) {
        if (key instanceof SqlNumericLiteral number && number.isInteger()) {
            double ordinal = number.getValueAs(BigDecimal.class).doubleValue();
            if (ordinal < 1 || ordinal > size()) {
                throw invalid(clause + " " + number + " is out of range: the select list has " + size() + ".", key);
            }
            return (int) ordinal - 1;
        }
        int found = -1;
        for (int index = size() - 1; index >= 0 && key instanceof SqlIdentifier name && name.isSimple(); index--) {
            if (results.get(index).name().equalsIgnoreCase(name.getSimple())) {
                if (found >= 0 && !value(found).equalsDeep(value(index), Litmus.IGNORE)) {
                    throw invalid(clause + " " + name + " is ambiguous: several items have that name.", key);
                }
                found = index;
            }
        }
        return found;
    }

    /** Takes the length of the list. */
    private void add(SqlNode item, int width) {
        SqlCall aliased = item.getKind() == SqlKind.AS ? (SqlCall) item : null;
        SqlNode written = aliased == null ? item : aliased.operand(0);
        int aliases = expressions.aliasCount();
        boolean amongMany = isWide(Math.min(width, scope.fields().all().size())) && written instanceof SqlCall;
        SqlNode value = amongMany ? expressions.copyWide(written) : expressions.copy(written);
        Field column = written instanceof SqlIdentifier name ? scope.find(name) : null;
        String label = aliased != null
                ? ExpressionRewriter.aliasOf(aliased)
                : column != null ? column.name() : queries.text.textOf(item);
        if (column != null && value instanceof SqlIdentifier && isWide(column, width)) {
            Supplier<SqlNode> wide = () -> new WideColumn(column).createCall(written.getParserPosition());
            add(label, column.doubt(), wide.get(), wide);
        } else {
            add(label, column == null ? null : column.doubt(), value, () -> expressions.copyItem(written, aliases));
        }
        if (aliased != null) {
            expressions.addAlias(aliased);
        }
    }

    private void addAll(SqlIdentifier star, List<SqlNode> excluded) {
        Fields among = star.names.size() == 1
                ? scope.fields()
                : scope.range(star.skipLast(1)).fields();
        Set<Field> fields = new LinkedHashSet<>(among.visible());
        for (SqlNode node : excluded) {
            if (!(node instanceof SqlIdentifier name)) {
                throw invalid("EXCLUDE takes the names of columns.", node);
            }
            Field field = name.isSimple() ? among.find(name.getSimple(), name.getParserPosition()) : scope.find(name);
            if (field == null) {
                throw scope.unknown(name, List.of());
            }
            fields.remove(field);
        }
        if (fields.isEmpty()) {
            throw invalid("* stands for no column here.", star);
        }
        queries.context.budget().spend(new Budget.Cost(0, fields.size(), 0));
        SqlParserPos position = star.getParserPosition();

        for (Field field : fields) {
            Supplier<SqlNode> value = isWide(field, fields.size())
                    ? () -> new WideColumn(field).createCall(position)
                    : () -> field.reference(position);
            add(field.name(), field.doubt(), value.get(), value);
        }
    }

    private boolean isWide(Field field, int width) {
        return isWide(width) && field.otherwise() == null && scope.owns(field.table());
    }

    private boolean isWide(int width) {
        return !grouped && width >= WideColumn.LEAST_WIDTH;
    }

    private void add(String label, Column.@Nullable Doubt doubt, SqlNode value, Supplier<SqlNode> again) {
        String unique = label;
        while (unique.isEmpty() || !uniqueNames.add(unique)) {
            unique += ":" + items.size();
        }
        items.add(new Item(value, again));
        results.add(Field.result(label, unique, doubt));
    }

    private static SluiceException invalid(String message, SqlNode node) {
        return SqlText.error(ErrorCode.INVALID_QUERY, message, node.getParserPosition());
    }
}
