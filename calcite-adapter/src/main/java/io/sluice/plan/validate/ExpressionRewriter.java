package io.sluice.plan.validate;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.plan.parse.Limits;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.Operators;
import io.sluice.plan.rel.Scalars;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Copies the expressions of one query, with their names resolved. A column wins over an alias of the select list. */
final class ExpressionRewriter {
    private final QueryRewriter queries;
    private final Scope scope;
    private final CallRewriter calls;
    private final WindowRewriter windows;

    /** The items of the select list that have an alias, as they were written. */
    private final List<SqlCall> aliased = new ArrayList<>();

    /** An item sees only the aliases before it. */
    private int aliasesInSight;

    /** Whether a column has no value outside of aggregates, so that an alias of its name is meant. */
    private Predicate<Field> ungrouped = field -> false;

    private boolean inAggregate;
    private boolean inWideList;
    private int aggregates;
    private int ownColumns;
    private int outerColumns;

    ExpressionRewriter(QueryRewriter queries, Scope scope) {
        this(queries, scope, SqlNodeList.EMPTY);
    }

    /** Takes the definitions of the WINDOW clause. */
    ExpressionRewriter(QueryRewriter queries, Scope scope, SqlNodeList windows) {
        this.queries = queries;
        this.scope = scope;
        this.windows = new WindowRewriter(queries.text, windows, this::copy);
        calls = new CallRewriter(this::copy, this.windows::rewrite);
    }

    void addAlias(SqlCall item) {
        aliased.add(item);
        aliasesInSight = aliased.size();
    }

    void setUngrouped(Predicate<Field> ungrouped) {
        this.ungrouped = ungrouped;
    }

    /** Copies an item of the select list again, given how many aliases came before it. */
    SqlNode copyItem(SqlNode written, int aliasesBefore) {
        int inSight = aliasesInSight;
        Predicate<Field> test = ungrouped;
        aliasesInSight = aliasesBefore;
        ungrouped = field -> false;
        SqlNode copy = copy(written);
        aliasesInSight = inSight;
        ungrouped = test;
        return copy;
    }

    /** Copies an item of a very long select list, with a {@link WideColumn} for each name outside of aggregates. */
    SqlNode copyWide(SqlNode written) {
        inWideList = true;
        SqlNode copy = copy(written);
        inWideList = false;
        return copy;
    }

    int aliasCount() {
        return aliased.size();
    }

    SqlNode condition(SqlNode node) {
        return Operators.AND.createCall(node.getParserPosition(), copy(node));
    }

    SqlNode copy(SqlNode node) {
        return queries.context.budget().within(1, () -> {
            if (node instanceof SqlIdentifier name) {
                return name(name);
            } else if (node instanceof SqlNodeList list) {
                return new SqlNodeList(list.stream().map(this::copy).toList(), list.getParserPosition());
            } else if (node.isA(SqlKind.QUERY)) {
                return queries.query(node, scope).node();
            } else if (node instanceof SqlCall call) {
                return FunctionRewriter.isAggregate(call) ? aggregate(call) : calls.rewrite(call);
            } else if (node instanceof SqlDynamicParam parameter
                    && !queries.context.values().isEmpty()) {
                return constant(queries.context.values().get(parameter.getIndex()), node.getParserPosition());
            } else if (node instanceof SqlNumericLiteral number && isTooLong(number.getValueAs(BigDecimal.class))) {
                return SqlLiteral.createApproxNumeric(
                        String.valueOf(number.getValueAs(BigDecimal.class)), node.getParserPosition());
            }
            return node.clone(node.getParserPosition());
        });
    }

    private static SqlNode constant(@Nullable Object value, SqlParserPos position) {
        if (value == null) {
            return SqlLiteral.createNull(position);
        }
        return value instanceof String text
                ? SqlLiteral.createCharString(text, position)
                : Operators.constant(Scalars.natural(value)).createCall(position);
    }

    private static boolean isTooLong(BigDecimal number) {
        return Math.max(number.precision(), number.scale()) > DataType.MAX_PRECISION;
    }

    private SqlNode aggregate(SqlCall call) {
        if (++aggregates > Limits.MAX_AGGREGATES) {
            throw Limits.exceeded("has", Limits.MAX_AGGREGATES, "aggregates in one SELECT");
        }
        int own = ownColumns;
        int outer = outerColumns;
        boolean nested = inAggregate;
        inAggregate = true;
        SqlNode copy = calls.rewrite(call);
        inAggregate = nested;
        if (ownColumns == own && outerColumns > outer) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED,
                    "An aggregate of an outer query's columns alone is not supported in a subquery."
                            + " Compute it in a WITH query first.",
                    call.getParserPosition());
        }
        return copy;
    }

    private SqlNode name(SqlIdentifier name) {
        SqlParserPos position = name.getParserPosition();
        if (name.isStar()) {
            throw SqlText.error(ErrorCode.SYNTAX, "* can stand only in a select list or in COUNT(*).", position);
        }
        SqlNode clock = FunctionRewriter.withoutParentheses(name);
        if (clock != null) {
            return clock;
        }
        Field field = scope.find(name);
        boolean yields = field == null || (!inAggregate && scope.owns(field.table()) && ungrouped.test(field));
        for (int index = 0; yields && name.isSimple() && index < aliasesInSight; index++) {
            if (aliasOf(aliased.get(index)).equalsIgnoreCase(name.getSimple())) {
                return aliasedValue(index, name);
            }
        }
        if (field == null) {
            throw scope.unknown(
                    name,
                    aliased.stream()
                            .limit(aliasesInSight)
                            .map(ExpressionRewriter::aliasOf)
                            .toList());
        } else if (field.doubt() != null) {
            queries.context.doubts().put(position, field.doubt());
        }
        if (scope.owns(field.table())) {
            ownColumns++;
            return inWideList && !inAggregate && field.otherwise() == null
                    ? new WideColumn(field).createCall(position)
                    : field.reference(position);
        }
        outerColumns++;
        return OuterColumn.OPERATOR.createCall(position, field.reference(position));
    }

    private SqlNode aliasedValue(int index, SqlIdentifier name) {
        SqlNode value = copyItem(aliased.get(index).operand(0), index);
        if (SqlUtil.containsCall(value, call -> !call.getOperator().isDeterministic())) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED,
                    "The alias " + name + " stands for a random value, so only an enclosing query can use it.",
                    name.getParserPosition());
        }
        return value;
    }

    static String aliasOf(SqlCall item) {
        return ((SqlIdentifier) item.operand(1)).getSimple();
    }
}
