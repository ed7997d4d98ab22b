package io.sluice.plan.validate;

import io.sluice.error.ErrorCode;
import io.sluice.exec.window.WindowFunction;
import io.sluice.plan.parse.Marker;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.AggregateOperator;
import io.sluice.plan.rel.Operators;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Litmus;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Rewrites the clauses of one SELECT, with the ORDER BY and row limits that follow it. */
@SuppressWarnings("ReferenceEquality")
final class SelectRewriter {

    private final SqlSelect written;
    private final @Nullable SqlOrderBy ordered;
    private final SqlParserPos position;
    private final SqlSelect copy;
    private final ExpressionRewriter expressions;
    private final SelectList items;
    private final GroupBy groups;
    private final boolean lenient;
    private final @Nullable List<SqlNode> distinctOn;

    SelectRewriter(QueryRewriter queries, SqlSelect written, @Nullable SqlOrderBy ordered, Scope outer) {
        this.written = written;
        this.ordered = ordered;
        lenient = queries.context.lenient();
        position = written.getParserPosition();
        copy = emptySelect(position);
        Scope scope = outer.inner(List.of(), List.of());
        if (written.getFrom() != null) {
            FromRewriter.From from = new FromRewriter(queries, outer).rewrite(written.getFrom());
            copy.setFrom(from.node());
            scope = outer.inner(from.ranges(), from.fields());
        }
        expressions = new ExpressionRewriter(queries, scope, written.getWindowList());
        List<SqlNode> list = written.getSelectList();
        List<SqlNode> top = Marker.TOP.in(list.get(0));
        distinctOn = Marker.DISTINCT_ON.in(list.get(0));
        copy.setFetch(top == null ? null : count(top.get(0)));
        items = new SelectList(
                queries,
                scope,
                expressions,
                top == null && distinctOn == null ? list : Util.skip(list),
                written.getGroup() != null || (written.isDistinct() && ordered != null));
        groups = new GroupBy(scope, expressions, items);
    }

    static SqlSelect emptySelect(SqlParserPos position) {
        return new SqlSelect(
                position, null, SqlNodeList.EMPTY, null, null, null, null, null, null, null, null, null, null);
    }

    QueryRewriter.Rewritten rewrite() {
        copy.setOperand(0, written.operand(0));
        copy.setSelectList(items.toNode(position));
        copy.setWhere(condition(written.getWhere()));
        if (written.getGroup() != null) {
            copy.setGroupBy(groups.rewrite(written.getGroup()));
        }
        if (written.getGroup() != null || written.getHaving() != null || GroupBy.aggregates(copy.getSelectList())) {
            expressions.setUngrouped(field -> !groups.mentions(field));
        }
        copy.setHaving(condition(written.getHaving()));
        copy.setQualify(distinctOn == null ? condition(written.getQualify()) : firstOfEach(distinctOn));
        if (ordered != null) {
            orderAndLimit(ordered);
        }
        List<SqlNode> afterGrouping = Stream.of(
                        copy.getSelectList(), copy.getHaving(), copy.getQualify(), copy.getOrderList())
                .filter(Objects::nonNull)
                .toList();
        if (copy.getGroup() == null
                && (copy.getHaving() != null || afterGrouping.stream().anyMatch(GroupBy::aggregates))) {
            copy.setGroupBy(new SqlNodeList(position));
        }
        if (copy.getGroup() != null && !lenient) {
            afterGrouping.forEach(groups::check);
        }
        return new QueryRewriter.Rewritten(copy, items.results());
    }

    private @Nullable SqlNode condition(@Nullable SqlNode node) {
        return node == null ? null : expressions.condition(node);
    }

    private void orderAndLimit(SqlOrderBy clause) {
        if (!clause.orderList.isEmpty()) {
            copy.setOrderBy(keys(
                    clause.orderList, index -> SqlLiteral.createExactNumeric(String.valueOf(index + 1), position)));
        }
        if (clause.offset != null) {
            copy.setOffset(count(clause.offset));
        }
        if (clause.fetch != null && copy.getFetch() != null) {
            throw SqlText.error(ErrorCode.INVALID_QUERY, "A query cannot have both TOP and LIMIT.", position);
        } else if (clause.fetch != null) {
            copy.setFetch(count(clause.fetch));
        }
    }

    /** Calcite takes only a literal or a parameter for a number of rows, so a parameter stays one. */
    private SqlNode count(SqlNode written) {
        return written instanceof SqlDynamicParam ? SqlNode.clone(written) : expressions.copy(written);
    }

    /** The condition that keeps the rows of DISTINCT ON. */
    private SqlNode firstOfEach(List<SqlNode> partition) {
        if (written.getQualify() != null) {
            throw SqlText.error(ErrorCode.UNSUPPORTED, "DISTINCT ON is not supported together with QUALIFY.", position);
        }
        SqlNode number = SqlStdOperatorTable.OVER.createCall(
                position,
                AggregateOperator.of(WindowFunction.ROW_NUMBER).createCall(position),
                WindowRewriter.unframed(
                        keys(partition, items::newCopy),
                        keys(ordered == null ? List.of() : ordered.orderList, items::newCopy)));
        return Operators.of(SqlKind.EQUALS).createCall(position, number, SqlLiteral.createExactNumeric("1", position));
    }

    /** Takes what stands for an item of the select list. */
    private SqlNodeList keys(List<SqlNode> keys, IntFunction<SqlNode> item) {
        return new SqlNodeList(keys.stream().flatMap(key -> key(key, item)).toList(), position);
    }

    private Stream<SqlNode> key(SqlNode key, IntFunction<SqlNode> item) {
        if (key.isA(FunctionRewriter.DIRECTIONS)) {
            SqlCall call = (SqlCall) key;
            return key(call.operand(0), item).map(value -> call.getOperator().createCall(position, value));
        } else if (Marker.ALL.in(key) != null) {
            return IntStream.range(0, items.size()).mapToObj(item);
        }
        int index = indexInFirstOperand(key);
        index = index >= 0 ? index : items.indexOf(key, "ORDER BY");
        if (index >= 0) {
            return Stream.of(item.apply(index));
        }
        // Calcite would take a bare number for an ordinal.
        return key instanceof SqlLiteral ? Stream.of() : Stream.of(expressions.copy(key));
    }

    /** The ORDER BY of a set operation may repeat an expression of its first select list. Returns -1 if it does not. */
    private int indexInFirstOperand(SqlNode key) {
        if (ordered == null || written.getFrom() != ordered.query || key instanceof SqlLiteral) {
            return -1;
        }
        SqlNode first = ordered.query;
        while (first.isA(SqlKind.SET_QUERY)) {
            first = ((SqlCall) first).operand(0);
        }
        if (first instanceof SqlSelect select
                && select.getSelectList().size() == items.size()
                && !(key instanceof SqlIdentifier name && name.isSimple())) {
            for (int index = 0; index < items.size(); index++) {
                if (SqlUtil.stripAs(select.getSelectList().get(index)).equalsDeep(key, Litmus.IGNORE)) {
                    return index;
                }
            }
        }
        return -1;
    }
}
