package io.sluice.plan.validate;

import com.google.common.collect.Lists;
import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.exec.expression.Functions;
import io.sluice.exec.expression.ScalarFunction;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.AggregateOperator;
import io.sluice.plan.rel.Operators;
import io.sluice.settings.Nearest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.SqlUnresolvedFunction;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.fun.SqlTrimFunction;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Finds the operator for a function's name, and brings the forms of aggregate calls to those that Calcite converts. */
final class FunctionRewriter {
    private static final Set<String> WITHOUT_PARENTHESES =
            Set.of("CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP", "LOCALTIME", "LOCALTIMESTAMP");

    static final Set<SqlKind> DIRECTIONS = Set.of(SqlKind.DESCENDING, SqlKind.NULLS_FIRST, SqlKind.NULLS_LAST);

    private static final Set<String> COUNTS = Set.of("COUNT_IF", "APPROX_COUNT_DISTINCT");

    private final UnaryOperator<SqlNode> copier;

    private final UnaryOperator<SqlNode> windows;

    FunctionRewriter(UnaryOperator<SqlNode> copier, UnaryOperator<SqlNode> windows) {
        this.copier = copier;
        this.windows = windows;
    }

    /** The call that a name such as CURRENT_DATE stands for. Any other name is a column, even USER or PI. */
    static @Nullable SqlNode withoutParentheses(SqlIdentifier identifier) {
        String name = identifier.names.get(0).toUpperCase(Locale.ROOT);
        return identifier.isSimple() && !identifier.isComponentQuoted(0) && WITHOUT_PARENTHESES.contains(name)
                ? clock(name, identifier.getParserPosition())
                : null;
    }

    /** Whether a call as it was written is that of an aggregate, without OVER. */
    static boolean isAggregate(SqlCall call) {
        return call.getOperator() instanceof SqlUnresolvedFunction
                ? AggregateOperator.find(name(call)) != null || COUNTS.contains(name(call))
                : call.getKind() == SqlKind.FILTER || call.getKind() == SqlKind.WITHIN_GROUP;
    }

    SqlNode function(SqlCall call) {
        String name = name(call);
        SqlParserPos position = call.getParserPosition();
        if (isAggregate(call)) {
            return aggregate(call);
        } else if (call.getFunctionQuantifier() != null) {
            throw SqlText.error(
                    ErrorCode.INVALID_QUERY,
                    "DISTINCT and ALL are for aggregates, and " + name + " is none.",
                    position);
        }
        SqlNode clock = clock(name, position);
        if (clock != null) {
            return clock;
        }
        return switch (name) {
            case "CAST" -> cast(call, false);
            case "TRY_CAST", "SAFE_CAST" -> cast(call, true);
            case "GROUPING", "GROUPING_ID" -> SqlStdOperatorTable.GROUPING.createCall(position, operands(call));
            case "INTERVAL OF" -> Operators.INTERVAL.createCall(position, operands(call));
            case "FLOOR TO" -> scalar("DATE_TRUNC", Lists.reverse(operands(call)), position);
            case "CEIL TO" -> scalar("DATE_CEIL", Lists.reverse(operands(call)), position);
            default -> scalar(name, operands(call), position);
        };
    }

    /** Takes a call on a value and the name of a type. */
    SqlNode cast(SqlCall call, boolean lenient) {
        SqlParserPos position = call.getParserPosition();
        if (call.operandCount() != 2 || !(call.operand(1) instanceof SqlCharStringLiteral type)) {
            throw SqlText.error(ErrorCode.SYNTAX, "A cast is written CAST(value AS type).", position);
        }
        return CastTargets.find(type.getValueAs(String.class), lenient, type.getParserPosition())
                .createCall(position, copier.apply(call.operand(0)));
    }

    SqlNode trim(SqlCall call) {
        String name = switch (((SqlLiteral) call.operand(0)).getValueAs(SqlTrimFunction.Flag.class)) {
            case LEADING -> "LTRIM";
            case TRAILING -> "RTRIM";
            case BOTH -> "TRIM";
        };
        return scalar(
                name, List.of(copier.apply(call.operand(2)), copier.apply(call.operand(1))), call.getParserPosition());
    }

    /** Takes an aggregate or window function, with any of WITHIN GROUP, FILTER and OVER around it. */
    SqlNode aggregate(SqlCall whole) {
        Map<SqlKind, SqlCall> clauses = new HashMap<>();
        SqlCall call = whole;
        while (!(call.getOperator() instanceof SqlUnresolvedFunction) && call.operand(0) instanceof SqlCall inner) {
            clauses.put(call.getKind(), call);
            call = inner;
        }
        SqlParserPos position = call.getParserPosition();
        String name = name(call);
        AggregateOperator operator = AggregateOperator.find(COUNTS.contains(name) ? "COUNT" : name);
        if (operator == null) {
            throw SqlText.error(
                    ErrorCode.UNKNOWN_FUNCTION,
                    "There is no aggregate or window function " + name + "." + advice(name, AggregateOperator.names()),
                    position);
        }
        SqlNode window = clause(clauses, SqlKind.OVER, windows);
        if (window == null && operator.aggregate() == null) {
            throw SqlText.error(
                    ErrorCode.INVALID_QUERY, name + " is a window function, and needs OVER (...) after it.", position);
        }
        SqlNode filter = clause(
                clauses, SqlKind.FILTER, condition -> Operators.AND.createCall(position, copier.apply(condition)));
        SqlNodeList order = (SqlNodeList) clause(clauses, SqlKind.WITHIN_GROUP, copier);
        List<SqlNode> arguments = arguments(call, name, clauses.get(SqlKind.WITHIN_GROUP));
        boolean sortsItself = order != null
                && name.matches("PERCENTILE_.*|MODE")
                && !order.get(0).isA(DIRECTIONS);
        if (window != null && order != null && !sortsItself) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED, "An ordered aggregate over a window is not supported.", position);
        } else if (window != null && filter != null) {
            SqlNode value = arguments.isEmpty() ? SqlLiteral.createBoolean(true, position) : arguments.remove(0);
            if (operator.aggregate() == null || name.matches("FIRST|LAST")) {
                throw SqlText.error(
                        ErrorCode.UNSUPPORTED, "FILTER is not supported for " + name + " over a window.", position);
            }
            arguments.add(0, where(filter, value));
        }
        SqlLiteral quantifier = name.equals("APPROX_COUNT_DISTINCT")
                ? SqlSelectKeyword.DISTINCT.symbol(position)
                : call.getFunctionQuantifier();
        SqlNode result = operator.createCall(quantifier, position, arguments);
        if (clauses.containsKey(SqlKind.IGNORE_NULLS)) {
            result = SqlStdOperatorTable.IGNORE_NULLS.createCall(position, result);
        }
        if (window != null) {
            return SqlStdOperatorTable.OVER.createCall(whole.getParserPosition(), result, window);
        } else if (order != null) {
            result = SqlStdOperatorTable.WITHIN_GROUP.createCall(whole.getParserPosition(), result, nullsLast(order));
        }
        return filter == null
                ? result
                : SqlStdOperatorTable.FILTER.createCall(whole.getParserPosition(), result, filter);
    }

    private List<SqlNode> arguments(SqlCall call, String name, @Nullable SqlCall withinGroup) {
        if (name.equals("COUNT") && call.operandCount() == 1 && isStar(call.operand(0))) {
            return new ArrayList<>();
        } else if (name.equals("COUNT")
                && call.operandCount() == 1
                && call.operand(0).getKind() == SqlKind.ROW) {
            return neverNull(call.operand(0));
        }
        List<SqlNode> arguments = operands(call);
        if (name.equals("COUNT_IF") && arguments.size() == 1) {
            arguments.set(0, where(arguments.get(0), SqlLiteral.createBoolean(true, call.getParserPosition())));
        } else if (withinGroup != null && name.matches("PERCENTILE_.*|MODE")) {
            SqlNode value = ((SqlNodeList) withinGroup.operand(1)).get(0);
            while (value.isA(DIRECTIONS)) {
                value = ((SqlCall) value).operand(0);
            }
            arguments.add(0, copier.apply(value));
        }
        return arguments;
    }

    /** Values that tell rows apart as their fields do. A row counts even if some of its fields are NULL. */
    private List<SqlNode> neverNull(SqlCall row) {
        SqlParserPos position = row.getParserPosition();
        List<SqlNode> values = new ArrayList<>();
        for (SqlNode field : row.getOperandList()) {
            values.add(Operators.of(SqlKind.IS_NULL).createCall(position, copier.apply(field)));
            values.add(Operators.zeroIfNull().createCall(position, copier.apply(field)));
        }
        return values;
    }

    /** Within an aggregate, Calcite passes over the validator's default and puts NULLs first in descending order. */
    private static SqlNodeList nullsLast(SqlNodeList order) {
        return new SqlNodeList(
                order.stream()
                        .map(key -> key.getKind() == SqlKind.DESCENDING
                                ? SqlStdOperatorTable.NULLS_LAST.createCall(key.getParserPosition(), key)
                                : key)
                        .toList(),
                order.getParserPosition());
    }

    private static @Nullable SqlNode clause(
            Map<SqlKind, SqlCall> clauses, SqlKind kind, UnaryOperator<SqlNode> copier) {
        SqlCall clause = clauses.get(kind);
        return clause == null ? null : copier.apply(clause.operand(1));
    }

    private static SqlNode where(SqlNode condition, SqlNode value) {
        SqlParserPos position = condition.getParserPosition();
        return Operators.CASE.createCall(position, condition, value, SqlLiteral.createNull(position));
    }

    static SqlNode scalar(String name, List<SqlNode> arguments, SqlParserPos position) {
        ScalarFunction function = Functions.find(name);
        if (function == null) {
            List<String> known = new ArrayList<>(AggregateOperator.names());
            Functions.all().forEach(other -> known.addAll(other.names()));
            throw SqlText.error(
                    ErrorCode.UNKNOWN_FUNCTION, "There is no function " + name + "." + advice(name, known), position);
        }
        return Operators.function(function, position).createCall(position, arguments);
    }

    private static String advice(String unknown, Collection<String> known) {
        String equivalent = ForeignFunctions.equivalent(unknown);
        return equivalent == null ? Nearest.suggestion(unknown, known) : " Try " + equivalent + ".";
    }

    private static @Nullable SqlNode clock(String name, SqlParserPos position) {
        return switch (name) {
            case "NOW", "CURRENT_TIMESTAMP" -> Operators.NOW.createCall(position);
            case "LOCALTIMESTAMP" -> Operators.LOCAL_NOW.createCall(position);
            case "CURRENT_DATE", "CURDATE", "TODAY" -> partOfNow(DataType.DATE, position);
            case "CURRENT_TIME", "CURTIME", "LOCALTIME" -> partOfNow(DataType.TIME, position);
            default -> null;
        };
    }

    private static SqlNode partOfNow(DataType type, SqlParserPos position) {
        return Operators.cast(type, false).createCall(position, Operators.LOCAL_NOW.createCall(position));
    }

    List<SqlNode> operands(SqlCall call) {
        List<SqlNode> operands = new ArrayList<>();
        for (SqlNode operand : call.getOperandList()) {
            if (isStar(operand)) {
                throw SqlText.error(ErrorCode.INVALID_QUERY, "Only COUNT takes *.", call.getParserPosition());
            }
            operands.add(copier.apply(operand));
        }
        return operands;
    }

    private static boolean isStar(SqlNode node) {
        return node instanceof SqlIdentifier identifier && identifier.isStar();
    }

    private static String name(SqlCall call) {
        SqlIdentifier qualified =
                call.getOperator() instanceof SqlFunction function ? function.getSqlIdentifier() : null;
        return (qualified == null ? call.getOperator().getName() : qualified.toString()).toUpperCase(Locale.ROOT);
    }
}
