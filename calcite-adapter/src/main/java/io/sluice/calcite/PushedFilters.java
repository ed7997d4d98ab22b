package io.sluice.calcite;

import io.sluice.catalog.Column;
import io.sluice.column.DataType;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.algebra.ExpressionBuilder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.calcite.DataContext;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Picks the conditions that a scan can test: comparisons, LIKE and IS NULL on columns and constants, joined by AND, OR
 * and NOT. Arithmetic, casts and functions are left to Calcite, where they may mean something else.
 */
final class PushedFilters {
    private final DataContext context;
    private final List<Column> columns;
    private final List<Integer> read;

    /** The columns that the conditions need are added to {@code read}, which lists those that the scan reads. */
    PushedFilters(DataContext context, List<Column> columns, List<Integer> read) {
        this.context = context;
        this.columns = columns;
        this.read = read;
    }

    static int placeOf(int column, List<Integer> read) {
        if (!read.contains(column)) {
            read.add(column);
        }
        return read.indexOf(column);
    }

    /** Removes the filters that it takes, and returns their conjunction, or null if there are none. */
    @Nullable
    Expression take(List<RexNode> filters) {
        RexBuilder builder = new RexBuilder(context.getTypeFactory());
        List<Expression> taken = new ArrayList<>();
        for (Iterator<RexNode> each = filters.iterator(); each.hasNext(); ) {
            List<RexNode> parts = RelOptUtil.conjunctions(RexUtil.expandSearch(builder, null, each.next()));
            // If Calcite has to test the filter anyway, the parts that are taken still spare it rows.
            if (translateAll(parts, taken)) {
                each.remove();
            }
        }
        return taken.isEmpty() ? null : Expressions.and(taken);
    }

    /** Adds those that can be translated, and returns whether all can. */
    private boolean translateAll(List<RexNode> nodes, List<Expression> translated) {
        boolean all = true;
        for (RexNode node : nodes) {
            Expression expression = translate(node);
            if (expression == null) {
                all = false;
            } else {
                translated.add(expression);
            }
        }
        return all;
    }

    private @Nullable Expression translate(RexNode node) {
        if (node instanceof RexInputRef reference) {
            Column column = columns.get(reference.getIndex());
            return new ColumnReference(placeOf(reference.getIndex(), read), column.type(), column.name());
        } else if (node instanceof RexLiteral literal) {
            return constant(CalciteValues.fromLiteral(literal));
        } else if (node instanceof RexDynamicParam parameter) {
            return constant(CalciteValues.fromCalcite(
                    context.get(parameter.getName()), parameter.getType().getSqlTypeName()));
        }
        List<Expression> operands = new ArrayList<>();
        return node instanceof RexCall call && translateAll(call.operands, operands) ? call(call, operands) : null;
    }

    private static @Nullable Expression constant(@Nullable Object value) {
        return value == null ? null : ExpressionBuilder.natural(value);
    }

    private static @Nullable Expression call(RexCall call, List<Expression> operands) {
        return switch (call.getKind()) {
            case AND -> Expressions.and(operands);
            case OR -> Expressions.or(operands);
            case NOT -> Expressions.not(operands.get(0));
            case IS_NULL -> Expressions.isNull(operands.get(0));
            case IS_NOT_NULL -> Expressions.isNotNull(operands.get(0));
            case EQUALS -> compare(Comparison.EQUAL, operands);
            case NOT_EQUALS -> compare(Comparison.NOT_EQUAL, operands);
            case LESS_THAN -> compare(Comparison.LESS, operands);
            case LESS_THAN_OR_EQUAL -> compare(Comparison.LESS_OR_EQUAL, operands);
            case GREATER_THAN -> compare(Comparison.GREATER, operands);
            case GREATER_THAN_OR_EQUAL -> compare(Comparison.GREATER_OR_EQUAL, operands);
            case LIKE ->
                call.op.equals(SqlStdOperatorTable.LIKE)
                                && operands.get(0).type().isText()
                                && operands.size() == 2
                        ? Expressions.like(operands.get(0), operands.get(1), null, false)
                        : null;
            case CAST -> keepsValue(call, operands.get(0).type()) ? operands.get(0) : null;
            default -> null;
        };
    }

    private static boolean keepsValue(RexCall cast, DataType from) {
        return RexUtil.isLosslessCast(cast)
                && cast.type.getFamily().equals(cast.operands.get(0).getType().getFamily())
                && (from.isExact() || cast.type.getSqlTypeName() == SqlTypeName.VARCHAR);
    }

    private static @Nullable Expression compare(Comparison comparison, List<Expression> operands) {
        DataType left = operands.get(0).type();
        DataType right = operands.get(1).type();
        return left.equals(right) || (left.isNumeric() && right.isNumeric())
                ? Expressions.compare(comparison, operands.get(0), operands.get(1))
                : null;
    }
}
