package io.sluice.plan.optimize;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Constant;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.ExpressionBuilder;
import io.sluice.plan.algebra.ValueType;
import io.sluice.profile.ColumnStatistics;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;

/** The share of a node's rows that meet a condition. */
record Selectivity(Estimates estimates, RelNode input) {
    /** For a condition about which nothing is known. */
    static final double UNKNOWN = 0.3;

    private static final double UNKNOWN_EQUALITY = 0.1;
    private static final double PATTERN = 0.1;
    private static final double NARROWEST_RANGE = 0.001;

    double of(RexNode condition) {
        if (!(condition instanceof RexCall call)) {
            return UNKNOWN;
        } else if (BuiltIn.IN.isCalledBy(call)) {
            return Math.min(1, (call.operands.size() - 1) * equal(call.operands.get(0)));
        } else if (BuiltIn.LIKE.isCalledBy(call) || BuiltIn.ILIKE.isCalledBy(call)) {
            return PATTERN;
        } else if (BuiltIn.SCREEN.isCalledBy(call)) {
            return of(call.operands.get(0));
        }
        return switch (call.getKind()) {
            case AND -> all(call.operands);
            case OR ->
                1 - call.operands.stream().mapToDouble(branch -> 1 - of(branch)).reduce(1, (a, b) -> a * b);
            case NOT -> 1 - of(call.operands.get(0));
            case EQUALS, IS_NOT_DISTINCT_FROM -> equal(call);
            case NOT_EQUALS, IS_DISTINCT_FROM -> 1 - equal(call);
            case IS_NULL -> nulls(call.operands.get(0));
            case IS_NOT_NULL -> 1 - nulls(call.operands.get(0));
            default -> all(List.of(call));
        };
    }

    /** Bounds on one column narrow one range; all else is taken to be independent. */
    private double all(List<RexNode> conditions) {
        double share = 1;
        Map<RexNode, double[]> ranges = new LinkedHashMap<>();
        for (RexNode condition : conditions) {
            if (!condition.isA(SqlKind.ORDER_COMPARISON)) {
                share *= conditions.size() > 1 ? of(condition) : UNKNOWN;
                continue;
            }
            List<RexNode> sides = Conditions.operands(condition);
            int column = Algebra.columns(sides.get(0)).isEmpty() ? 1 : 0;
            double place = place(sides.get(column), sides.get(1 - column));
            boolean less = condition.isA(SqlKind.LESS_THAN) || condition.isA(SqlKind.LESS_THAN_OR_EQUAL);
            if (Double.isNaN(place)) {
                share *= UNKNOWN;
            } else {
                ranges.computeIfAbsent(sides.get(column), absent -> new double[] {0, 1})[
                        less == (column == 0) ? 1 : 0] = place;
            }
        }
        for (double[] range : ranges.values()) {
            share *= Math.max(NARROWEST_RANGE, range[1] - range[0]);
        }
        return share;
    }

    /** Where a constant lies between a column's least and greatest value, from 0 to 1; NaN if that is not known. */
    private double place(RexNode column, RexNode bound) {
        ColumnStatistics known = Algebra.columns(bound).isEmpty() ? estimates.statistics(input, column) : null;
        if (known == null || Double.isNaN(known.min())) {
            return Double.NaN;
        }
        DataType type = ValueType.of(column).dataType();
        Expression cast = Expressions.tryCast(
                new ExpressionBuilder(null, InstantSource.system()).build(bound),
                type.isNumeric() ? DataType.DOUBLE : type);
        if (!(cast instanceof Constant constant) || Constant.isNull(constant)) {
            return Double.NaN;
        }
        LongVector vector = (LongVector) constant.vector();
        double value = type.isNumeric() ? vector.getDouble(0) : (double) vector.get(0);
        return Math.max(0, Math.min(1, (value - known.min()) / (known.max() - known.min())));
    }

    private double equal(RexCall comparison) {
        RexNode left = comparison.operands.get(0);
        RexNode right = comparison.operands.get(1);
        return left.equals(right) ? 1 : equal(Algebra.columns(left).isEmpty() ? right : left);
    }

    private double equal(RexNode value) {
        ColumnStatistics known = estimates.statistics(input, value);
        return known == null ? UNKNOWN_EQUALITY : 1 / Math.max(1, known.distinct());
    }

    private double nulls(RexNode value) {
        ColumnStatistics known = estimates.statistics(input, value);
        return known == null ? UNKNOWN_EQUALITY : known.nullShare();
    }
}
