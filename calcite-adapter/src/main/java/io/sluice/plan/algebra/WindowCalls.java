package io.sluice.plan.algebra;

import com.google.common.collect.ImmutableList;
import io.sluice.exec.Columns;
import io.sluice.exec.window.WindowFunction;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexWindow;
import org.apache.calcite.rex.RexWindowBound;
import org.apache.calcite.rex.RexWindowBounds;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlKind;

/** Builds the calls of window functions. */
public final class WindowCalls {
    private WindowCalls() {}

    /** A key of an order. Calcite's default for NULL differs from Sluice's, so it is always stated. */
    public static RexFieldCollation key(RexNode value, boolean descending, boolean nullsFirst) {
        SqlKind nulls = nullsFirst ? SqlKind.NULLS_FIRST : SqlKind.NULLS_LAST;
        return new RexFieldCollation(value, descending ? Set.of(SqlKind.DESCENDING, nulls) : Set.of(nulls));
    }

    /** A window with SQL's default frame. */
    public static RexWindow window(List<RexNode> partition, List<RexFieldCollation> order) {
        return Algebra.REX.makeWindow(
                partition,
                ImmutableList.copyOf(order),
                RexWindowBounds.UNBOUNDED_PRECEDING,
                RexWindowBounds.CURRENT_ROW,
                false);
    }

    /** A window whose frame counts rows, unless its offsets say otherwise. */
    public static RexWindow window(
            List<RexNode> partition, List<RexFieldCollation> order, RexWindowBound start, RexWindowBound end) {
        return Algebra.REX.makeWindow(partition, ImmutableList.copyOf(order), start, end, true);
    }

    public static RexNode over(
            RelDataType type,
            SqlAggFunction function,
            List<RexNode> arguments,
            RexWindow window,
            boolean distinct,
            boolean ignoreNulls) {
        return Algebra.REX.makeOver(
                type,
                function,
                arguments,
                window.partitionKeys,
                window.orderKeys,
                window.getLowerBound(),
                window.getUpperBound(),
                window.isRows(),
                true,
                false,
                distinct,
                ignoreNulls);
    }

    /** The number of each row within its partition. */
    public static RexNode rowNumber(List<RexNode> partition, List<RexFieldCollation> order) {
        AggregateOperator function = AggregateOperator.of(WindowFunction.ROW_NUMBER);
        return over(AlgebraTypes.BIGINT, function, List.of(), window(partition, order), false, false);
    }

    /** Adds keys to the partitioning of every window function in an expression. */
    public static RexNode partitionBy(RexNode node, List<RexNode> keys) {
        return Algebra.rewrite(node, call -> {
            if (!(call instanceof RexOver over)) {
                return null;
            }
            RexWindow old = over.getWindow();
            RexWindow window = Algebra.REX.makeWindow(
                    Columns.concat(keys, old.partitionKeys),
                    old.orderKeys,
                    old.getLowerBound(),
                    old.getUpperBound(),
                    old.isRows());
            return over(
                    over.getType(),
                    over.getAggOperator(),
                    over.operands,
                    window,
                    over.isDistinct(),
                    over.ignoreNulls());
        });
    }
}
