package io.sluice.plan.bind;

import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.AlgebraTypes;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.ProjectList;
import io.sluice.plan.algebra.ScalarOperator;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/**
 * The key of an aggregate's call while it still stands within an expression. The call's operands are the arguments, then
 * the keys of its order, and then its filter if it has one.
 *
 * @param directions those of the keys of its order, as {@link RexFieldCollation} has them
 */
record PendingAggregate(AggregateOperator function, boolean distinct, int arguments, List<Set<SqlKind>> directions) {
    static RexNode call(
            RelDataType type,
            AggregateOperator function,
            boolean distinct,
            List<RexNode> arguments,
            List<RexFieldCollation> order,
            @Nullable RexNode filter) {
        List<RexNode> operands = new ArrayList<>(arguments);
        List<Set<SqlKind>> directions = new ArrayList<>();
        for (RexFieldCollation key : order) {
            operands.add(key.getKey());
            directions.add(key.getValue());
        }
        if (filter != null) {
            // Calcite takes only a filter that cannot be NULL.
            operands.add(Algebra.call(
                    AlgebraTypes.notNull(AlgebraTypes.BOOLEAN), BuiltIn.IS_TRUE.operator, List.of(filter)));
        }
        PendingAggregate key = new PendingAggregate(function, distinct, arguments.size(), directions);
        return Algebra.call(
                type, ScalarOperator.placeholder(function + " " + distinct + " " + directions, key), operands);
    }

    /** The aggregate that a node calls, or null. */
    static @Nullable PendingAggregate of(RexNode node) {
        return ScalarOperator.keyOf(node) instanceof PendingAggregate aggregate ? aggregate : null;
    }

    static boolean isIn(RexNode node) {
        return Algebra.contains(node, call -> of(call) != null);
    }

    /** The call of an Aggregate node, given the call within an expression. Adds what it reads to that node's input. */
    AggregateCall lower(RexCall call, ProjectList input) {
        List<Integer> columns = new ArrayList<>();
        for (RexNode argument : call.operands.subList(0, arguments)) {
            columns.add(input.add(argument));
        }
        List<RexFieldCollation> keys = new ArrayList<>();
        for (Set<SqlKind> direction : directions) {
            keys.add(new RexFieldCollation(call.operands.get(arguments + keys.size()), direction));
        }
        int filter = call.operands.size() > arguments + keys.size() ? input.add(call.operands.getLast()) : -1;
        return function.call(call.getType(), columns, distinct, filter, input.order(keys));
    }
}
