package io.sluice.plan.algebra;

import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.core.Comparison;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * How a subquery refers to the query around it. It is treated as a function: the operands of its call are values of the
 * outer row, and an <i>argument</i> within it reads one of them. Those operands are ordinary expressions of the outer
 * query, so, unlike Calcite's correlation variables, they stay right when its columns move.
 */
public final class Correlation {
    private Correlation() {}

    /** What a subquery's rows are used for. */
    public enum Use {
        VALUE,
        EXISTS,
        /** A comparison of some values with ANY of the rows. */
        ANY
    }

    /**
     * The key of a subquery's operator. The operands of its call are the values to compare, and then the arguments.
     *
     * @param compared how many values are compared
     */
    public record Subquery(int id, RelNode rows, Use use, Comparison comparison, int compared) {
        public RexNode call(RelDataType type, List<RexNode> values, List<RexNode> arguments) {
            return Algebra.call(
                    type, ScalarOperator.placeholder("SUBQUERY", this), ColumnLists.concat(values, arguments));
        }

        public boolean isIn() {
            return use == Use.ANY && comparison == Comparison.EQUAL;
        }

        public List<RexNode> values(RexNode call) {
            return Conditions.operands(call).subList(0, compared);
        }

        public List<RexNode> arguments(RexNode call) {
            return Conditions.operands(call)
                    .subList(compared, Conditions.operands(call).size());
        }
    }

    /** The key of the condition of a join whose right side is a subquery. Its operands are the arguments. */
    public record Lateral(int id) {
        public RexNode call(List<RexNode> arguments) {
            return Algebra.call(ValueType.BOOLEAN, ScalarOperator.placeholder("LATERAL", this), arguments);
        }
    }

    private record Argument(int id, int index) {}

    /** The subquery that an expression is, or null. */
    public static @Nullable Subquery subquery(RexNode node) {
        return ScalarOperator.keyOf(node) instanceof Subquery subquery ? subquery : null;
    }

    public static boolean hasSubquery(RexNode node) {
        return Algebra.contains(node, call -> subquery(call) != null);
    }

    public static RexNode argument(int id, int index, ValueType type) {
        ScalarOperator operator = ScalarOperator.placeholder("ARGUMENT", new Argument(id, index));
        return Algebra.call(type.withNullable(true), operator, List.of());
    }

    /** Whether an expression is an argument of any subquery. */
    public static boolean isArgument(RexNode node) {
        return ScalarOperator.keyOf(node) instanceof Argument;
    }

    /** Which argument of that subquery an expression is, or -1. */
    public static int argumentIndex(RexNode node, int id) {
        return ScalarOperator.keyOf(node) instanceof Argument argument && argument.id == id ? argument.index : -1;
    }

    public static boolean readsArguments(RexNode node, int id) {
        return Algebra.contains(node, part -> argumentIndex(part, id) >= 0);
    }

    /** Puts values in the place of a subquery's arguments. */
    public static RexNode bind(RexNode node, int id, List<RexNode> values) {
        return Algebra.rewrite(node, call -> {
            int index = argumentIndex(call, id);
            return index < 0 ? null : values.get(index);
        });
    }
}
