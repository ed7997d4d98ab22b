package io.sluice.plan.validate;

import io.sluice.error.ErrorCode;
import io.sluice.plan.parse.Limits;
import io.sluice.plan.parse.Marker;
import io.sluice.plan.parse.SqlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Litmus;
import org.apache.calcite.util.Util;

/** Rewrites a GROUP BY clause, and checks that the query uses no other column outside of aggregates. */
final class GroupBy {
    private static final Set<SqlKind> OF_KEYS =
            Set.of(SqlKind.ROLLUP, SqlKind.CUBE, SqlKind.GROUPING_SETS, SqlKind.GROUP_BY_DISTINCT, SqlKind.ROW);

    private final Scope scope;
    private final ExpressionRewriter expressions;
    private final SelectList items;
    private final List<SqlNode> keys = new ArrayList<>();

    GroupBy(Scope scope, ExpressionRewriter expressions, SelectList items) {
        this.scope = scope;
        this.expressions = expressions;
        this.items = items;
    }

    SqlNodeList rewrite(SqlNodeList written) {
        SqlParserPos position = written.getParserPosition();
        List<SqlNode> rewritten;
        if (written.size() == 1 && Marker.ALL.in(written.get(0)) != null) {
            IntStream.range(0, items.size())
                    .filter(index -> isKey(items.value(index)))
                    .forEach(index -> keys.add(items.newCopy(index)));
            rewritten = keys;
        } else if (!written.isEmpty() && Marker.WITH_ROLLUP.in(Util.last(written)) != null) {
            rewritten = List.of(SqlStdOperatorTable.ROLLUP.createCall(position, parts(Util.skipLast(written))));
        } else {
            rewritten = parts(written);
        }
        if (sets(rewritten) > Limits.MAX_GROUPING_SETS) {
            throw Limits.exceeded("has", Limits.MAX_GROUPING_SETS, "grouping sets");
        }
        return new SqlNodeList(rewritten, position);
    }

    /** Whether a column occurs in any key. */
    boolean mentions(Field field) {
        SqlNode column = field.reference(SqlParserPos.ZERO);
        return keys.stream().anyMatch(key -> contains(key, part -> part.equalsDeep(column, Litmus.IGNORE)));
    }

    void check(SqlNode node) {
        check(node, false);
    }

    /** Whether an expression has an aggregate of its own query. */
    static boolean aggregates(SqlNode node) {
        return isAggregate(node) || (!node.isA(SqlKind.QUERY) && children(node).anyMatch(GroupBy::aggregates));
    }

    private void check(SqlNode node, boolean inSubquery) {
        // A subquery is handed the outer columns one by one, so it cannot use a computed key.
        if ((!inSubquery && isAggregate(node))
                || ((!inSubquery || node instanceof SqlIdentifier)
                        && keys.stream().anyMatch(key -> key.equalsDeep(node, Litmus.IGNORE)))) {
            return;
        } else if (node instanceof SqlCall call && call.getOperator() instanceof WideColumn wide) {
            check(wide.name(node.getParserPosition()), inSubquery);
        } else if (isOwnColumn(node)) {
            throw SqlText.error(
                    ErrorCode.INVALID_QUERY,
                    "The column " + Util.last(((SqlIdentifier) node).names)
                            + " must be in GROUP BY, or within an aggregate such as MAX or ANY_VALUE.",
                    node.getParserPosition());
        }
        children(node).forEach(child -> check(child, inSubquery || node.isA(SqlKind.QUERY)));
    }

    private boolean isKey(SqlNode item) {
        return !aggregates(item)
                && !contains(item, part -> part.getKind() == SqlKind.OVER)
                && contains(item, this::isOwnColumn);
    }

    private boolean isOwnColumn(SqlNode node) {
        return node instanceof SqlIdentifier name && name.names.size() == 2 && scope.owns(name.names.get(0));
    }

    private List<SqlNode> parts(List<SqlNode> written) {
        return written.stream().map(this::part).toList();
    }

    private SqlNode part(SqlNode written) {
        if (written instanceof SqlNodeList list) {
            return new SqlNodeList(parts(list), list.getParserPosition());
        } else if (written.isA(OF_KEYS)) {
            SqlCall call = (SqlCall) written;
            return call.getOperator().createCall(call.getParserPosition(), parts(call.getOperandList()));
        }
        int item = written instanceof SqlIdentifier name && scope.find(name) != null
                ? -1
                : items.indexOf(written, "GROUP BY");
        keys.add(item < 0 ? expressions.copy(written) : items.newCopy(item));
        return Util.last(keys);
    }

    private static double sets(List<SqlNode> parts) {
        return parts.stream().mapToDouble(GroupBy::sets).reduce(1, (left, right) -> left * right);
    }

    private static double sets(SqlNode part) {
        List<SqlNode> operands = part.isA(OF_KEYS) ? ((SqlCall) part).getOperandList() : List.of();
        return switch (part.getKind()) {
            case ROLLUP -> operands.size() + 1;
            case CUBE -> Math.pow(2, operands.size());
            case GROUPING_SETS -> operands.stream().mapToDouble(GroupBy::sets).sum();
            default -> sets(operands);
        };
    }

    private static boolean isAggregate(SqlNode node) {
        return node instanceof SqlCall call
                && (call.getOperator().isAggregator()
                        || call.getKind() == SqlKind.FILTER
                        || call.getKind() == SqlKind.WITHIN_GROUP);
    }

    private static boolean contains(SqlNode node, Predicate<SqlNode> test) {
        return test.test(node) || children(node).anyMatch(child -> contains(child, test));
    }

    /** Of a window function, those are its arguments and its window. */
    private static Stream<SqlNode> children(SqlNode node) {
        if (node.getKind() == SqlKind.OVER) {
            SqlCall function = ((SqlCall) node).operand(0);
            return Stream.concat(
                    children(function.getKind() == SqlKind.IGNORE_NULLS ? function.operand(0) : function),
                    Stream.of(((SqlCall) node).<SqlNode>operand(1)));
        } else if (node instanceof SqlCall call) {
            return call.getOperandList().stream().filter(Objects::nonNull);
        }
        return node instanceof SqlNodeList list ? list.stream() : Stream.of();
    }
}
