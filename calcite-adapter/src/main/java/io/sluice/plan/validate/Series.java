package io.sluice.plan.validate;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.ScalarOperator;
import io.sluice.plan.rel.ScalarOperator.Nature;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/**
 * Writes GENERATE_SERIES out as a recursive query:
 *
 * <pre>
 * WITH RECURSIVE series (value, stop, step) AS (
 *     VALUES (start, stop, step) UNION ALL SELECT value + step, stop, step FROM series WHERE within(value + step))
 * SELECT value FROM series WHERE within(value)
 * </pre>
 */
final class Series {
    static final String NAME = "generate_series";

    /** It hides no table from the arguments, since no name that a statement writes holds a line break. */
    private static final String TABLE = "series\n";

    private static final String USAGE =
            "GENERATE_SERIES takes two integers and an optional step, or two dates or timestamps and an interval.";

    private static final ScalarOperator BOUND =
            new ScalarOperator("SERIES_BOUND", Nature.PLAIN, all -> bound(all.get(0)));
    private static final ScalarOperator STEP = new ScalarOperator("SERIES_STEP", Nature.PLAIN, all -> step(all.get(0)));
    private static final ScalarOperator NEXT =
            new ScalarOperator("SERIES_NEXT", Nature.PLAIN, all -> next(all.get(0), all.get(1), all.get(2)));
    private static final ScalarOperator WITHIN =
            new ScalarOperator("SERIES_WITHIN", Nature.PLAIN, all -> within(all.get(0), all.get(1), all.get(2)));

    private final SqlParserPos position;

    private Series(SqlParserPos position) {
        this.position = position;
    }

    /** Takes any table function as it was written, and the name for its column. */
    static SqlNode query(SqlCall table, String column) {
        SqlCall call = table.operand(0);
        if (!call.getOperator().getName().equalsIgnoreCase(NAME)) {
            throw CallRewriter.unsupported(table);
        } else if (call.operandCount() < 2 || call.operandCount() > 3) {
            throw SqlText.error(ErrorCode.INVALID_QUERY, USAGE, call.getParserPosition());
        }
        refuseColumns(call);
        return new Series(call.getParserPosition()).query(call.getOperandList(), column);
    }

    private static void refuseColumns(@Nullable SqlNode node) {
        if (node instanceof SqlIdentifier name && FunctionRewriter.withoutParentheses(name) == null) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED,
                    "GENERATE_SERIES cannot take a column. Make the longest series, with a subquery for a bound,"
                            + " and join it on a condition.",
                    name.getParserPosition());
        } else if (node instanceof SqlCall call && !call.isA(SqlKind.QUERY)) {
            call.getOperandList().forEach(Series::refuseColumns);
        }
    }

    private SqlNode query(List<SqlNode> arguments, String column) {
        SqlNode value = name("value");
        SqlNode stop = name("stop");
        SqlNode step = name("step");
        SqlNode first = SqlStdOperatorTable.ROW.createCall(
                position,
                BOUND.createCall(position, arguments.get(0)),
                BOUND.createCall(position, arguments.get(1)),
                STEP.createCall(
                        position,
                        arguments.size() == 3 ? arguments.get(2) : SqlLiteral.createExactNumeric("1", position)));
        SqlNode next = NEXT.createCall(position, value, stop, step);
        SqlNode rows = SqlStdOperatorTable.UNION_ALL.createCall(
                position,
                SqlStdOperatorTable.VALUES.createCall(position, first),
                select(List.of(as(next, "value"), stop, step), WITHIN.createCall(position, next, stop, step)));
        SqlNode series = new SqlWithItem(
                position,
                name(TABLE),
                SqlNodeList.of(value, stop, step),
                rows,
                SqlLiteral.createBoolean(true, position));
        return new SqlWith(
                position,
                SqlNodeList.of(series),
                select(List.of(as(value, column)), WITHIN.createCall(position, value, stop, step)));
    }

    private SqlNode select(List<SqlNode> items, SqlNode condition) {
        SqlSelect select = SelectRewriter.emptySelect(position);
        select.setSelectList(new SqlNodeList(items, position));
        select.setFrom(name(TABLE));
        select.setWhere(condition);
        return select;
    }

    private SqlNode as(SqlNode value, String alias) {
        return SqlStdOperatorTable.AS.createCall(position, value, name(alias));
    }

    private SqlIdentifier name(String name) {
        return new SqlIdentifier(name, position);
    }

    private static Expression bound(Expression value) {
        if (TypeRules.isInteger(value.type())) {
            return Casts.cast(value, DataType.BIGINT);
        }
        require(TypeRules.hasDate(value.type()) || Coercion.isUntyped(value));
        return TypeRules.isTimestamp(value.type()) ? value : Casts.cast(value, DataType.TIMESTAMP);
    }

    private static Expression step(Expression value) {
        Expression step = value.type().isText() ? Coercion.adopt(value, DataType.INTERVAL_MICROS) : value;
        require(TypeRules.isInteger(step.type()) || TypeRules.isInterval(step.type()));
        return step;
    }

    private static Expression next(Expression value, Expression stop, Expression step) {
        boolean integers = TypeRules.isInteger(value.type());
        require(TypeRules.isInteger(stop.type()) == integers && TypeRules.isInteger(step.type()) == integers);
        return Expressions.arithmetic(Arithmetic.ADD, value, step);
    }

    /** Never true for a step of zero. */
    private static Expression within(Expression value, Expression stop, Expression step) {
        Expression next = next(value, stop, step);
        return Expressions.or(List.of(
                Expressions.and(List.of(
                        Expressions.compare(Comparison.LESS_OR_EQUAL, value, stop),
                        Expressions.compare(Comparison.GREATER, next, value))),
                Expressions.and(List.of(
                        Expressions.compare(Comparison.GREATER_OR_EQUAL, value, stop),
                        Expressions.compare(Comparison.LESS, next, value)))));
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new SluiceException(ErrorCode.INVALID_QUERY, USAGE);
        }
    }
}
