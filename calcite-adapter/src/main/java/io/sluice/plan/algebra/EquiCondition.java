package io.sluice.plan.algebra;

import java.util.List;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/**
 * A join condition that a hash table can test.
 *
 * @param right over the right input alone, numbered from its first column
 */
public record EquiCondition(RexNode left, RexNode right, boolean nullsEqual) {
    /** Null for any other condition. */
    public static @Nullable EquiCondition of(RexNode condition, int leftWidth) {
        if (BuiltIn.IN_KEY.isCalledBy(condition)) {
            List<RexNode> sides = Conditions.operands(condition);
            return new EquiCondition(sides.get(0), RexUtil.shift(sides.get(1), -leftWidth), false);
        }
        boolean nullsEqual = condition.isA(SqlKind.IS_NOT_DISTINCT_FROM);
        for (int first = 0; first < 2 && Conditions.isEquality(condition); first++) {
            RexNode left = Conditions.operands(condition).get(first);
            RexNode right = Conditions.operands(condition).get(1 - first);
            int leftEnd = Algebra.columns(left).length();
            if (leftEnd > 0 && leftEnd <= leftWidth && Algebra.columns(right).nextSetBit(0) >= leftWidth) {
                return new EquiCondition(left, RexUtil.shift(right, -leftWidth), nullsEqual);
            }
        }
        return null;
    }
}
