package io.sluice.plan.bind;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.Functions;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.CastTarget;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ProjectList;
import io.sluice.plan.algebra.ScalarOperator;
import io.sluice.plan.algebra.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/**
 * Gives each call of a volatile function, such as RANDOM, a column of its own beneath the node that uses it. It is then
 * computed once for a row, however often BETWEEN, CASE, a function or the optimizer repeats the operand that holds it.
 */
final class VolatileCalls {
    private final RelNode input;
    private final ProjectList calls = new ProjectList();

    /** Those of a subquery that stand beside the calls. The node that reads them is computed for each outer row. */
    private final ProjectList arguments = new ProjectList();

    VolatileCalls(RelNode input) {
        this.input = input;
    }

    static RelNode project(RelNode input, List<RexNode> expressions) {
        VolatileCalls calls = new VolatileCalls(input);
        List<RexNode> stable = new ArrayList<>();
        for (RexNode expression : expressions) {
            stable.add(calls.extract(expression));
        }
        return Algebra.project(calls.rows(), stable);
    }

    /** The rows that meet a condition. Its other parts are tested first, so that they can still reach the scans. */
    static RelNode filter(RelNode input, RexNode condition) {
        List<RexNode> early = new ArrayList<>();
        List<RexNode> late = new ArrayList<>();
        for (RexNode part : Conditions.conjuncts(condition)) {
            (Algebra.contains(part, VolatileCalls::isVolatile) ? late : early).add(part);
        }
        RelNode filtered = Algebra.filter(input, early);
        if (late.isEmpty()) {
            return filtered;
        }
        VolatileCalls calls = new VolatileCalls(filtered);
        late.replaceAll(calls::extract);
        return Algebra.project(Algebra.filter(calls.rows(), late), Algebra.fields(input));
    }

    /**
     * An outer join, whose condition cannot be tested after it. Each row of either side draws a number, and each call is
     * given a seed made of both, so that it has one value for each pair of rows.
     */
    static RelNode outerJoin(JoinRelType type, RelNode left, RelNode right, RexNode condition) {
        if (!Algebra.contains(condition, VolatileCalls::isVolatile)) {
            return Algebra.join(type, left, right, List.of(condition));
        }
        int leftWidth = Algebra.width(left);
        int width = leftWidth + Algebra.width(right);
        IntUnaryOperator moved = column -> column < leftWidth ? column : column + 1;
        RexNode pair = sum(new RexInputRef(leftWidth, ValueType.BIGINT), new RexInputRef(width + 1, ValueType.BIGINT));
        ProjectList calls = new ProjectList();
        RexNode seeded = Algebra.rewrite(
                Algebra.renumber(condition, moved),
                call -> isVolatile(call)
                        ? call.clone(call.getType(), List.of(sum(pair, Literals.natural(calls.add(call)))))
                        : null);
        RelNode joined = Algebra.join(type, withSeeds(left), withSeeds(right), List.of(seeded));
        return Algebra.pick(joined, IntStream.range(0, width).map(moved).boxed().toList());
    }

    private static RelNode withSeeds(RelNode rows) {
        ValueType real = ValueType.of(DataType.DOUBLE);
        RexNode random = Algebra.call(real, BuiltIn.of(requireNonNull(Functions.find("RANDOM"))), List.of());
        RexNode scaled = Algebra.call(real, BuiltIn.of(Arithmetic.MULTIPLY), List.of(random, Literals.natural(0x1p53)));
        RexNode seed =
                Algebra.call(ValueType.BIGINT, CastTarget.of(DataType.BIGINT).operator(), List.of(scaled));
        return Algebra.project(rows, ColumnLists.concat(Algebra.fields(rows), List.of(seed)));
    }

    private static RexNode sum(RexNode one, RexNode other) {
        return Algebra.call(ValueType.BIGINT, BuiltIn.of(Arithmetic.ADD), List.of(one, other));
    }

    /** The expression with a column in the place of each volatile call. */
    RexNode extract(RexNode expression) {
        return Algebra.rewrite(expression, call -> {
            if (Correlation.isArgument(call)) {
                arguments.add(call);
            }
            return isVolatile(call) ? new RexInputRef(Algebra.width(input) + calls.add(call), call.getType()) : null;
        });
    }

    /** The input, followed by the calls that have been extracted. */
    RelNode rows() {
        return calls.size() == 0
                ? input
                : Algebra.project(
                        input,
                        ColumnLists.concat(
                                Algebra.fields(input),
                                ColumnLists.concat(calls.expressions(), arguments.expressions())));
    }

    /** A call that is given a seed depends on that alone. */
    private static boolean isVolatile(RexNode call) {
        return ScalarOperator.has(call, ScalarOperator.Trait.VOLATILE)
                && Conditions.operands(call).isEmpty();
    }
}
