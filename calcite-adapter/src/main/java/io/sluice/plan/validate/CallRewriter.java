package io.sluice.plan.validate;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.parse.Limits;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.Operators;
import io.sluice.plan.rel.ScalarOperator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlUnresolvedFunction;
import org.apache.calcite.sql.fun.SqlBetweenOperator;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.fun.SqlLikeOperator;
import org.apache.calcite.sql.fun.SqlLiteralChainOperator;
import org.apache.calcite.sql.fun.SqlQuantifyOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Copies a call, with Sluice's operator in the place of Calcite's. Syntax that is not listed here is refused. */
final class CallRewriter {
    private static final Set<SqlKind> STRUCTURE =
            Set.of(SqlKind.EXISTS, SqlKind.DESCENDING, SqlKind.NULLS_FIRST, SqlKind.NULLS_LAST);

    private static final Set<SqlKind> ARITHMETIC =
            Set.of(SqlKind.PLUS, SqlKind.MINUS, SqlKind.TIMES, SqlKind.DIVIDE, SqlKind.MOD);

    private final UnaryOperator<SqlNode> copier;
    private final FunctionRewriter functions;

    /** Takes what copies an operand, and what copies a window. */
    CallRewriter(UnaryOperator<SqlNode> copier, UnaryOperator<SqlNode> windows) {
        this.copier = copier;
        functions = new FunctionRewriter(copier, windows);
    }

    static SluiceException unsupported(SqlNode node) {
        String message = switch (node.getKind()) {
            case COLLECTION_TABLE -> "Table functions other than GENERATE_SERIES are not supported. A file is a table.";
            case ROW ->
                "A ROW of several values is not supported here. It can be compared, or stand before IN"
                        + " or in COUNT(DISTINCT ...).";
            default -> (node instanceof SqlCall call ? call.getOperator().getName() : node) + " is not supported here.";
        };
        return SqlText.error(ErrorCode.UNSUPPORTED, message, node.getParserPosition());
    }

    SqlNode rewrite(SqlCall written) {
        SqlCall call = (SqlCall) concatenationLast(written);
        SqlParserPos position = call.getParserPosition();
        SqlOperator operator = call.getOperator();
        if (operator instanceof SqlUnresolvedFunction) {
            return functions.function(call);
        } else if (operator instanceof ScalarOperator) {
            return operator.createCall(position, operands(call));
        } else if (call.isA(SqlKind.BINARY_COMPARISON) && call.operand(0).getKind() == SqlKind.ROW) {
            return compare(call.getKind(), call.operand(0), call.operand(1), position);
        } else if (operator.equals(SqlStdOperatorTable.CONCAT)) {
            return Operators.CONCAT.createCall(position, operands(call));
        }
        return switch (call.getKind()) {
            case AND, OR -> chain(call);
            case PLUS_PREFIX -> copy(call, 0);
            case BETWEEN -> between(call);
            case IN, NOT_IN, SOME, ALL -> quantified(call);
            case LIKE, SIMILAR -> like(call);
            case RLIKE ->
                negated(
                        FunctionRewriter.scalar("REGEXP_LIKE", functions.operands(call), position),
                        ((SqlLikeOperator) operator).isNegated());
            case CASE -> caseWhen((SqlCase) call);
            case ITEM ->
                call.operand(1) instanceof SqlCall zone
                        ? FunctionRewriter.scalar("TIMEZONE", List.of(copy(zone, 0), copy(call, 0)), position)
                        : functions.cast(call, false);
            case TRIM -> functions.trim(call);
            case FILTER, WITHIN_GROUP, OVER -> functions.aggregate(call);
            case LITERAL_CHAIN -> SqlLiteralChainOperator.concatenateOperands(call);
            default -> plain(call);
        };
    }

    /** Calcite binds {@code ||} as tightly as {@code *}, but {@code 'FY' || year + 1} means to add first. */
    private static SqlNode concatenationLast(SqlNode node) {
        if (!node.isA(ARITHMETIC)) {
            return node;
        }
        SqlCall call = (SqlCall) node;
        SqlNode left = concatenationLast(call.operand(0));
        SqlNode right = concatenationLast(call.operand(1));
        return isBareConcatenation(left) || isBareConcatenation(right)
                ? regrouped(call.getOperator(), left, right, call.getParserPosition())
                : node;
    }

    /** Applies an operator to the parts of the concatenations on its two sides that are next to it. */
    private static SqlNode regrouped(SqlOperator operator, SqlNode left, SqlNode right, SqlParserPos position) {
        SqlParserPos start = left.getParserPosition();
        if (isBareConcatenation(left)) {
            SqlCall parts = (SqlCall) left;
            return SqlStdOperatorTable.CONCAT.createCall(
                    position,
                    parts.operand(0),
                    regrouped(
                            operator, parts.operand(1), right, parts.operand(1).getParserPosition()));
        } else if (isBareConcatenation(right)) {
            SqlCall parts = (SqlCall) right;
            return SqlStdOperatorTable.CONCAT.createCall(
                    position, regrouped(operator, left, parts.operand(0), start), parts.operand(1));
        }
        return operator.createCall(position, left, right);
    }

    /** One in parentheses starts before its first operand does. */
    private static boolean isBareConcatenation(SqlNode node) {
        return node instanceof SqlCall call
                && call.getOperator().equals(SqlStdOperatorTable.CONCAT)
                && call.getParserPosition().startsAt(call.operand(0).getParserPosition());
    }

    private SqlNode plain(SqlCall call) {
        SqlOperator operator = STRUCTURE.contains(call.getKind()) ? call.getOperator() : Operators.find(call.getKind());
        if (operator == null) {
            throw unsupported(call);
        }
        return operator.createCall(call.getParserPosition(), operands(call));
    }

    /** Makes one call of a chain of AND or OR, without recursion. */
    private SqlNode chain(SqlCall call) {
        List<SqlNode> operands = new ArrayList<>();
        Deque<SqlNode> pending = new ArrayDeque<>(List.of(call));
        while (!pending.isEmpty()) {
            SqlNode next = pending.pop();
            if (next.getKind() == call.getKind()) {
                Lists.reverse(((SqlCall) next).getOperandList()).forEach(pending::push);
            } else {
                operands.add(copier.apply(next));
            }
        }
        return Operators.of(call.getKind()).createCall(call.getParserPosition(), operands);
    }

    private SqlNode between(SqlCall call) {
        SqlBetweenOperator between = (SqlBetweenOperator) call.getOperator();
        SqlNode inside = within(call, 1, 2);
        if (between.flag == SqlBetweenOperator.Flag.SYMMETRIC) {
            inside = Operators.OR.createCall(call.getParserPosition(), inside, within(call, 2, 1));
        }
        return negated(inside, between.isNegated());
    }

    private SqlNode within(SqlCall call, int low, int high) {
        SqlParserPos position = call.getParserPosition();
        return Operators.AND.createCall(
                position,
                compare(SqlKind.GREATER_THAN_OR_EQUAL, call.operand(0), call.operand(low), position),
                compare(SqlKind.LESS_THAN_OR_EQUAL, call.operand(0), call.operand(high), position));
    }

    private SqlNode quantified(SqlCall call) {
        SqlParserPos position = call.getParserPosition();
        SqlNode value = call.operand(0);
        if (!(call.operand(1) instanceof SqlNodeList items)) {
            SqlNode sought = value.getKind() == SqlKind.ROW
                    ? SqlStdOperatorTable.ROW.createCall(position, operands((SqlCall) value))
                    : copy(call, 0);
            return call.getOperator().createCall(position, sought, copy(call, 1));
        }
        boolean quantifier = call.getOperator() instanceof SqlQuantifyOperator;
        List<SqlNode> operands = new ArrayList<>();
        if (!quantifier && value.getKind() != SqlKind.ROW) {
            operands.add(copier.apply(value));
            items.forEach(item -> operands.add(copier.apply(item)));
            return negated(Operators.IN.createCall(position, operands), call.getKind() == SqlKind.NOT_IN);
        }
        SqlKind comparison = quantifier ? ((SqlQuantifyOperator) call.getOperator()).comparisonKind : SqlKind.EQUALS;
        items.forEach(item -> operands.add(compare(comparison, value, item, position)));
        ScalarOperator junction = call.getKind() == SqlKind.ALL ? Operators.AND : Operators.OR;
        return negated(junction.createCall(position, operands), call.getKind() == SqlKind.NOT_IN);
    }

    /** Compares two values, or two rows field by field. */
    private SqlNode compare(SqlKind kind, SqlNode left, SqlNode right, SqlParserPos position) {
        if (left.getKind() != SqlKind.ROW) {
            return Operators.of(kind).createCall(position, copier.apply(left), copier.apply(right));
        }
        List<SqlNode> lefts = ((SqlCall) left).getOperandList();
        List<SqlNode> rights = right.getKind() == SqlKind.ROW ? ((SqlCall) right).getOperandList() : List.of();
        if (lefts.size() != rights.size() || lefts.size() > Limits.MAX_DEPTH) {
            throw SqlText.error(
                    ErrorCode.INVALID_QUERY,
                    "A row of " + lefts.size() + " values can be compared only with a list of as many values.",
                    position);
        }
        int last = lefts.size() - 1;
        SqlNode result = compare(kind, lefts.get(last), rights.get(last), position);
        for (int i = last - 1; i >= 0; i--) {
            SqlNode one = lefts.get(i);
            SqlNode other = rights.get(i);
            result = switch (kind) {
                case EQUALS, IS_NOT_DISTINCT_FROM ->
                    Operators.AND.createCall(position, compare(kind, one, other, position), result);
                case NOT_EQUALS, IS_DISTINCT_FROM ->
                    Operators.OR.createCall(position, compare(kind, one, other, position), result);
                default -> {
                    boolean less = kind == SqlKind.LESS_THAN || kind == SqlKind.LESS_THAN_OR_EQUAL;
                    yield Operators.OR.createCall(
                            position,
                            compare(less ? SqlKind.LESS_THAN : SqlKind.GREATER_THAN, one, other, position),
                            Operators.AND.createCall(position, compare(SqlKind.EQUALS, one, other, position), result));
                }
            };
        }
        return result;
    }

    private SqlNode like(SqlCall call) {
        SqlLikeOperator like = (SqlLikeOperator) call.getOperator();
        ScalarOperator operator = call.getKind() == SqlKind.SIMILAR
                ? Operators.SIMILAR
                : like.isCaseSensitive() ? Operators.LIKE : Operators.ILIKE;
        return negated(operator.createCall(call.getParserPosition(), operands(call)), like.isNegated());
    }

    private SqlNode caseWhen(SqlCase call) {
        List<SqlNode> operands = new ArrayList<>();
        for (int i = 0; i < call.getWhenOperands().size(); i++) {
            operands.add(copier.apply(call.getWhenOperands().get(i)));
            operands.add(copier.apply(call.getThenOperands().get(i)));
        }
        operands.add(copier.apply(requireNonNull(call.getElseOperand())));
        return Operators.CASE.createCall(call.getParserPosition(), operands);
    }

    private static SqlNode negated(SqlNode condition, boolean negate) {
        return negate ? Operators.NOT.createCall(condition.getParserPosition(), condition) : condition;
    }

    private SqlNode copy(SqlCall call, int operand) {
        return copier.apply(call.operand(operand));
    }

    private List<@Nullable SqlNode> operands(SqlCall call) {
        List<@Nullable SqlNode> operands = new ArrayList<>();
        call.getOperandList().forEach(operand -> operands.add(operand == null ? null : copier.apply(operand)));
        return operands;
    }
}
