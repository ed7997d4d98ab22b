package io.sluice.plan.validate;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.parse.ParsedQuery;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.Operators;
import io.sluice.plan.rel.ScalarOperator;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWindow;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/**
 * Copies the window of an OVER clause, with named windows written out. Calcite knows no GROUPS and has its own rules for
 * RANGE, so such frames become ROWS frames whose offsets say what they count in.
 */
final class WindowRewriter {
    private final ParsedQuery text;
    private final SqlNodeList definitions;
    private final UnaryOperator<SqlNode> copier;

    WindowRewriter(ParsedQuery text, SqlNodeList definitions, UnaryOperator<SqlNode> copier) {
        this.text = text;
        this.definitions = definitions;
        this.copier = copier;
    }

    static SqlWindow unframed(SqlNodeList partition, SqlNodeList order) {
        SqlParserPos position = partition.getParserPosition();
        return SqlWindow.create(
                null,
                null,
                partition,
                order,
                SqlLiteral.createBoolean(false, position),
                null,
                null,
                null,
                SqlWindow.createExcludeNoOthers(position),
                position);
    }

    SqlNode rewrite(SqlNode written) {
        SqlWindow window = unframed(SqlNodeList.EMPTY, SqlNodeList.EMPTY);
        SqlNode next = written;
        int inSight = definitions.size();
        while (next != null) {
            if (next instanceof SqlIdentifier name) {
                inSight = find(name, inSight);
                next = definitions.get(inSight);
            }
            addParts((SqlWindow) next, window);
            next = ((SqlWindow) next).getRefName();
        }
        SqlNode lower = window.getLowerBound();
        if (lower != null && window.getOrderList().size() != 1 && (isRange(lower) || isRange(window.getUpperBound()))) {
            throw invalid("RANGE with an offset needs exactly one key in the window's ORDER BY.", written);
        }
        return window;
    }

    private int find(SqlIdentifier name, int inSight) {
        for (int index = 0; index < inSight; index++) {
            if (String.valueOf(((SqlWindow) definitions.get(index)).getDeclName())
                    .equalsIgnoreCase(name.toString())) {
                return index;
            }
        }
        throw invalid("There is no window " + name + ".", name);
    }

    private void addParts(SqlWindow part, SqlWindow window) {
        SqlNode lower = part.getLowerBound();
        if (!SqlWindow.isExcludeNoOthers(part.getExclude())) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED, "EXCLUDE in a window frame is not supported.", part.getParserPosition());
        } else if ((!part.getPartitionList().isEmpty()
                        && !window.getPartitionList().isEmpty())
                || (!part.getOrderList().isEmpty() && !window.getOrderList().isEmpty())
                || (lower != null && window.getLowerBound() != null)) {
            throw invalid("A window cannot replace a clause of the one that it builds on.", part);
        }
        if (!part.getPartitionList().isEmpty()) {
            window.setPartitionList((SqlNodeList) copier.apply(part.getPartitionList()));
        }
        if (!part.getOrderList().isEmpty()) {
            window.setOrderList((SqlNodeList) copier.apply(part.getOrderList()));
        }
        if (lower != null) {
            SqlParserPos position = part.getParserPosition();
            SqlNode upper = Objects.requireNonNullElse(part.getUpperBound(), SqlWindow.createCurrentRow(position));
            ScalarOperator unit = !part.isRows()
                    ? Operators.RANGE
                    : text.isSpelled(part.operand(4), "GROUPS") ? Operators.GROUPS : null;
            window.setRows(SqlLiteral.createBoolean(true, position));
            window.setLowerBound(bound(lower, unit, SqlWindow.PRECEDING_OPERATOR));
            window.setUpperBound(bound(upper, unit, SqlWindow.FOLLOWING_OPERATOR));
        }
    }

    /** Takes no unit for ROWS. In the other frames, CURRENT ROW is an offset of no groups to the given side. */
    private SqlNode bound(SqlNode bound, @Nullable ScalarOperator unit, SqlOperator side) {
        SqlParserPos position = bound.getParserPosition();
        if (bound instanceof SqlCall call) {
            SqlNode offset = copier.apply(call.operand(0));
            return call.getOperator().createCall(position, unit == null ? offset : unit.createCall(position, offset));
        }
        return unit != null && SqlWindow.isCurrentRow(bound)
                ? side.createCall(
                        position, Operators.GROUPS.createCall(position, SqlLiteral.createExactNumeric("0", position)))
                : bound.clone(position);
    }

    private static boolean isRange(@Nullable SqlNode bound) {
        return bound instanceof SqlCall call && SqlUtil.isCallTo(call.operand(0), Operators.RANGE);
    }

    private static SluiceException invalid(String message, SqlNode node) {
        return SqlText.error(ErrorCode.INVALID_QUERY, message, node.getParserPosition());
    }
}
