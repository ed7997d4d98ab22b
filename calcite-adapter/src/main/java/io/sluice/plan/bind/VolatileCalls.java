package io.sluice.plan.bind;

import io.sluice.exec.batch.ColumnLists;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.ProjectList;
import io.sluice.plan.algebra.ScalarOperator;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/**
 * Gives each call of a volatile function, such as RANDOM, a column of its own beneath the node that uses it. It is then
 * computed once for a row, however often BETWEEN, CASE, a function or the optimizer repeats the operand that holds it.
 */
final class VolatileCalls {
    private final RelNode input;
    private final int offset;
    private final ProjectList calls = new ProjectList();

    /** Takes the rows to add the columns to, and how many other columns stand before theirs in the expressions. */
    VolatileCalls(RelNode input, int offset) {
        this.input = input;
        this.offset = offset;
    }

    static RelNode project(RelNode input, List<RexNode> expressions) {
        VolatileCalls calls = new VolatileCalls(input, 0);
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
        VolatileCalls calls = new VolatileCalls(filtered, 0);
        late.replaceAll(calls::extract);
        return Algebra.project(Algebra.filter(calls.rows(), late), Algebra.fields(input));
    }

    /** The expression with a column in the place of each volatile call. */
    RexNode extract(RexNode expression) {
        int first = offset + Algebra.width(input);
        return Algebra.rewrite(
                expression, call -> isVolatile(call) ? new RexInputRef(first + calls.add(call), call.getType()) : null);
    }

    /** The input, followed by the calls that have been extracted. */
    RelNode rows() {
        return calls.size() == 0
                ? input
                : Algebra.project(input, ColumnLists.concat(Algebra.fields(input), calls.expressions()));
    }

    /** A call that is given a seed depends on that alone. */
    private static boolean isVolatile(RexNode call) {
        return ScalarOperator.has(call, ScalarOperator.Trait.VOLATILE)
                && Conditions.operands(call).isEmpty();
    }
}
