package io.sluice.plan.rel;

import java.util.List;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/**
 * A join condition that a hash table can test.
 *
 * @param right over the right input alone, numbered from its first column
 */
public record Equality(RexNode left, RexNode right, boolean nullsEqual) {
    /** Null for any other condition. */
    public static @Nullable Equality of(RexNode condition, int leftWidth) {
        if (Correlation.isInKey(condition)) {
            List<RexNode> sides = ((RexCall) condition).operands;
            return new Equality(sides.get(0), RexUtil.shift(sides.get(1), -leftWidth), false);
        }
        boolean nullsEqual = condition.isA(SqlKind.IS_NOT_DISTINCT_FROM);
        for (int first = 0; first < 2 && (nullsEqual || condition.isA(SqlKind.EQUALS)); first++) {
            RexNode left = ((RexCall) condition).operands.get(first);
            RexNode right = ((RexCall) condition).operands.get(1 - first);
            int leftEnd = Algebra.columns(left).length();
            if (leftEnd > 0
                    && leftEnd <= leftWidth
                    && Algebra.columns(right).nextSetBit(0) >= leftWidth
                    && RexUtil.isDeterministic(condition)) {
                return new Equality(left, RexUtil.shift(right, -leftWidth), nullsEqual);
            }
        }
        return null;
    }
}
