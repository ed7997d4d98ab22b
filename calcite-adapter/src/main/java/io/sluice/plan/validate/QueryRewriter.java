package io.sluice.plan.validate;

import io.sluice.catalog.Column;
import io.sluice.error.ErrorCode;
import io.sluice.exec.Columns;
import io.sluice.plan.parse.Limits;
import io.sluice.plan.parse.ParsedQuery;
import io.sluice.plan.parse.SqlText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/**
 * Makes the copy of a syntax tree that Calcite validates. Views are written out, every name is resolved to a unique one,
 * and every call is given {@linkplain CallRewriter Sluice's operator}. This class takes whole queries, and leaves the
 * clauses of a SELECT to {@link SelectRewriter}.
 */
final class QueryRewriter {
    final Context context;
    final ParsedQuery text;

    /** The schema for tables that have none. */
    final String schema;

    /** The WITH queries in sight, innermost first. */
    private final Deque<WithQuery> withQueries = new ArrayDeque<>();

    /** A copy of a query or table, with its columns. */
    record Rewritten(SqlNode node, List<Field> fields) {}

    /**
     * What a statement and its views share.
     *
     * @param values what stands in the place of the parameters, or nothing
     * @param lenient whether faults of types and grouping are passed over, since only the parameters' types are wanted
     * @param doubts those about the columns that are named, by where they are
     */
    record Context(
            Namespace namespace,
            List<@Nullable Object> values,
            boolean lenient,
            UsedTables tables,
            Budget budget,
            Map<SqlParserPos, Column.Doubt> doubts) {
        Context(Namespace namespace, List<@Nullable Object> values, boolean lenient) {
            this(
                    namespace,
                    values,
                    lenient,
                    new UsedTables(namespace),
                    new Budget(namespace.cancellation()),
                    new HashMap<>());
        }
    }

    private static final class WithQuery {
        final SqlWithItem item;
        final SqlIdentifier uniqueName;

        @Nullable
        List<Field> fields;

        /** Null while the query itself is being rewritten. */
        Budget.@Nullable Cost cost;

        boolean readsItself;

        WithQuery(SqlWithItem item, int number) {
            this.item = item;
            uniqueName = new SqlIdentifier("with" + number, item.name.getParserPosition());
        }

        void setFields(List<Field> results) {
            List<String> names = item.columnList == null ? List.of() : SqlIdentifier.simpleNames(item.columnList);
            fields = Field.renamed(results, names, item.getParserPosition());
        }
    }

    QueryRewriter(Context context, ParsedQuery text, String schema) {
        this.context = context;
        this.text = text;
        this.schema = schema;
    }

    Rewritten query(SqlNode node, Scope outer) {
        return node instanceof SqlOrderBy ordered ? query(ordered.query, ordered, outer) : query(node, null, outer);
    }

    /** The WITH query of that name, or null. */
    @Nullable
    Rewritten withQuery(SqlIdentifier name) {
        boolean withinRecursion = false;
        for (WithQuery with : withQueries) {
            if (!name.isSimple() || !with.item.name.getSimple().equalsIgnoreCase(name.getSimple())) {
                withinRecursion |= with.cost == null && with.fields != null;
                continue;
            } else if (with.fields == null) {
                throw SqlText.error(
                        ErrorCode.INVALID_QUERY,
                        "The recursive query " + name + " must have the form: start UNION [ALL] step.",
                        name.getParserPosition());
            } else if (with.cost != null) {
                context.budget.spend(with.cost);
            } else if (withinRecursion) {
                throw SqlText.error(
                        ErrorCode.UNSUPPORTED,
                        "Reading " + name + " in a recursive query within its own step is not supported.",
                        name.getParserPosition());
            } else {
                with.readsItself = true;
            }
            return new Rewritten(with.uniqueName.clone(name.getParserPosition()), with.fields);
        }
        return null;
    }

    private Rewritten query(SqlNode node, @Nullable SqlOrderBy ordered, Scope outer) {
        return context.budget.within(Limits.LEVELS_PER_QUERY, () -> {
            if (node instanceof SqlWith with) {
                return with(with, ordered, outer);
            } else if (node instanceof SqlSelect select) {
                return new SelectRewriter(this, select, ordered, outer).rewrite();
            } else if (ordered != null) {
                return new SelectRewriter(this, selectAll(node), ordered, outer).rewrite();
            } else if (node.isA(SqlKind.SET_QUERY)) {
                return setOperation((SqlCall) node, outer, first -> {});
            } else if (node.getKind() == SqlKind.VALUES) {
                return values((SqlCall) node, outer);
            } else if (node instanceof SqlOrderBy) {
                return query(node, outer);
            }
            throw CallRewriter.unsupported(node);
        });
    }

    private Rewritten with(SqlWith with, @Nullable SqlOrderBy ordered, Scope outer) {
        SqlNodeList items = new SqlNodeList(with.withList.getParserPosition());
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (SqlNode node : with.withList) {
            WithQuery query = new WithQuery((SqlWithItem) node, withQueries.size());
            if (!names.add(query.item.name.getSimple())) {
                throw SqlText.error(
                        ErrorCode.INVALID_QUERY, "WITH names " + query.item.name + " twice.", node.getParserPosition());
            }
            Budget.Measured<Rewritten> definition = context.budget.measure(() -> define(query, outer));
            query.setFields(definition.result().fields);
            query.cost = definition.cost();
            withQueries.push(query);
            items.add(new SqlWithItem(
                    node.getParserPosition(),
                    query.uniqueName,
                    null,
                    definition.result().node,
                    SqlLiteral.createBoolean(query.readsItself, SqlParserPos.ZERO)));
        }
        Rewritten body = query(with.body, ordered, outer);
        items.forEach(item -> withQueries.pop());
        return new Rewritten(new SqlWith(with.getParserPosition(), items, body.node), body.fields);
    }

    private Rewritten define(WithQuery with, Scope outer) {
        SqlNode query = with.item.query;
        if (!with.item.recursive.booleanValue()) {
            return query(query, outer);
        }
        withQueries.push(with);
        Rewritten definition = query.getKind() == SqlKind.UNION
                ? setOperation((SqlCall) query, outer, with::setFields)
                : query(query, outer);
        withQueries.pop();
        return definition;
    }

    /** Gives the columns to {@code beforeLast} before it rewrites the last operand. */
    private Rewritten setOperation(SqlCall call, Scope outer, Consumer<List<Field>> beforeLast) {
        Deque<SqlNode> operands = new ArrayDeque<>();
        SqlNode first = call.operand(0);
        while (call.getKind() == SqlKind.UNION
                && first instanceof SqlCall union
                && (union.getOperator().equals(call.getOperator())
                        || union.getOperator().equals(SqlStdOperatorTable.UNION_ALL))) {
            operands.push(union.operand(1));
            first = union.operand(0);
        }
        operands.push(first);
        List<Rewritten> leading =
                operands.stream().map(operand -> query(operand, outer)).toList();
        List<Field> fields = leading.get(0).fields;
        beforeLast.accept(fields);
        Rewritten last = query(call.operand(1), outer);
        for (Rewritten operand : Columns.concat(leading, List.of(last))) {
            requireWidth(
                    fields.size(), operand.fields.size(), call.getOperator().getName(), operand.node);
        }
        return new Rewritten(
                call.getOperator().createCall(call.getParserPosition(), balancedUnion(leading), last.node), fields);
    }

    /** A long chain of UNION would be too deep for any recursion. */
    private static SqlNode balancedUnion(List<Rewritten> operands) {
        int half = operands.size() / 2;
        return half == 0
                ? operands.get(0).node
                : SqlStdOperatorTable.UNION_ALL.createCall(
                        operands.get(0).node.getParserPosition(),
                        balancedUnion(operands.subList(0, half)),
                        balancedUnion(operands.subList(half, operands.size())));
    }

    private Rewritten values(SqlCall values, Scope outer) {
        ExpressionRewriter expressions = new ExpressionRewriter(this, outer.inner(List.of(), List.of()));
        int width = ((SqlCall) values.operand(0)).operandCount();
        List<SqlNode> rows = new ArrayList<>();
        for (SqlNode row : values.getOperandList()) {
            List<SqlNode> cells = ((SqlCall) row).getOperandList();
            requireWidth(width, cells.size(), "VALUES", row);
            rows.add(SqlStdOperatorTable.ROW.createCall(
                    row.getParserPosition(),
                    cells.stream().map(expressions::copy).toList()));
        }
        return new Rewritten(
                SqlStdOperatorTable.VALUES.createCall(values.getParserPosition(), rows),
                IntStream.range(0, width)
                        .mapToObj(index ->
                                Field.result("column" + (index + 1), SqlUtil.deriveAliasFromOrdinal(index), null))
                        .toList());
    }

    private static void requireWidth(int expected, int found, String operation, SqlNode part) {
        if (found != expected) {
            throw SqlText.error(
                    ErrorCode.INVALID_QUERY,
                    "The parts of " + operation + " have " + expected + " and " + found + " columns.",
                    part.getParserPosition());
        }
    }

    private static SqlSelect selectAll(SqlNode query) {
        SqlParserPos position = query.getParserPosition();
        SqlSelect select = SelectRewriter.emptySelect(position);
        select.setSelectList(SqlNodeList.of(SqlIdentifier.star(position)));
        select.setFrom(query);
        return select;
    }
}
