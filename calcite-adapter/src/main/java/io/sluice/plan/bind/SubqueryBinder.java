package io.sluice.plan.bind;

import io.sluice.error.ErrorCode;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.ValueType;
import io.sluice.plan.parse.Lexer;
import io.sluice.plan.tree.ExpressionNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;

/** Binds the subqueries in the expressions of one query, to calls in the form of {@link Correlation}. */
final class SubqueryBinder {
    private final QueryBinder queries;
    private final Scope scope;
    private final TypeChecker types;

    /** By their spelling. A subquery that is written again must give an equal call, or GROUP BY would not find it. */
    private final Map<List<String>, Bound> known = new HashMap<>();

    private record Bound(BoundTable table, OuterQuery outer, SizeBudget.Cost cost) {}

    SubqueryBinder(QueryBinder queries, Scope scope, TypeChecker types) {
        this.queries = queries;
        this.scope = scope;
        this.types = types;
    }

    RexNode value(ExpressionNode.Subquery node) {
        Bound bound = bind(node);
        if (bound.table.columns().size() != 1) {
            throw node.at().invalid("A subquery that is used as a value must have one column.");
        }
        RelDataType type = ValueType.of(Algebra.field(bound.table.rows(), 0)).withNullable(true);
        return call(bound, type, Correlation.Use.VALUE, Comparison.EQUAL, List.of());
    }

    RexNode exists(ExpressionNode.Subquery node) {
        return call(
                bind(node), ValueType.BOOLEAN.withNullable(false), Correlation.Use.EXISTS, Comparison.EQUAL, List.of());
    }

    RexNode any(Comparison comparison, ComparisonBinder.Operand operand, ExpressionNode.Subquery node) {
        Bound bound = bind(node);
        List<ColumnBinding> columns = bound.table.columns();
        if (columns.size() != operand.fields().size()) {
            throw operand.at()
                    .invalid("The subquery after IN, ANY or ALL must have one column for each value before it.");
        } else if (columns.size() > 1 && comparison != Comparison.EQUAL) {
            throw operand.at()
                    .error(ErrorCode.UNSUPPORTED, "Rows of several values can be compared with a subquery by IN only.");
        }
        List<RexNode> values = new ArrayList<>();
        for (RexNode value : operand.fields()) {
            // The comparison is made only to check its types, and to give a parameter its own.
            RexNode column = queries.context.use(columns.get(values.size()), node.at());
            values.add(Conditions.operands(types.call(BuiltIn.of(comparison), List.of(value, column), operand.at()))
                    .getFirst());
        }
        return call(bound, ValueType.BOOLEAN, Correlation.Use.ANY, comparison, values);
    }

    private static RexNode call(
            Bound bound, RelDataType type, Correlation.Use use, Comparison comparison, List<RexNode> values) {
        return new Correlation.Subquery(bound.outer.id(), bound.table.rows(), use, comparison, values.size())
                .call(type, values, bound.outer.arguments());
    }

    private Bound bind(ExpressionNode.Subquery node) {
        BindContext context = queries.context;
        List<String> spelling = Lexer.spelling(node.text());
        Bound bound = known.get(spelling);
        if (bound != null) {
            context.budget.spend(bound.cost);
            return bound;
        }
        OuterQuery outer = new OuterQuery(context, scope);
        SizeBudget.Cost mark = context.budget.mark();
        int volatileCalls = context.volatileCalls();
        bound = new Bound(queries.query(node.query(), outer), outer, context.budget.costSince(mark));
        // Parameters and random numbers differ although they are written alike.
        if (context.volatileCalls() == volatileCalls && !spelling.contains("?")) {
            known.put(spelling, bound);
        }
        return bound;
    }
}
