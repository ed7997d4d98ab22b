package io.sluice.plan.bind;

import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.rex.RexNode;

/** Binds comparisons of values and of rows, and what is written out as such: BETWEEN, IN, ANY and ALL. */
final class ComparisonBinder {
    private final ExpressionBinder expressions;
    private final SubqueryBinder subqueries;

    /** What stands on the left: one value, or the fields of a row. It is bound once, however often it is compared. */
    record Operand(Position at, List<RexNode> fields) {}

    ComparisonBinder(ExpressionBinder expressions, SubqueryBinder subqueries) {
        this.expressions = expressions;
        this.subqueries = subqueries;
    }

    Operand operand(ExpressionNode node) {
        if (!(node instanceof ExpressionNode.Row row)) {
            return new Operand(node.at(), List.of(expressions.bind(node)));
        }
        return new Operand(
                node.at(),
                row.fields().stream()
                        .flatMap(field -> operand(field).fields.stream())
                        .toList());
    }

    RexNode compared(ExpressionNode.Compared node) {
        return compare(node.comparison(), operand(node.left()), operand(node.right()));
    }

    RexNode between(ExpressionNode.Between node) {
        Operand value = operand(node.value());
        Operand low = operand(node.low());
        Operand high = operand(node.high());
        RexNode inside = within(value, low, high);
        return node.symmetric() ? Conditions.or(List.of(inside, within(value, again(high), again(low)))) : inside;
    }

    RexNode quantified(ExpressionNode.Quantified node) {
        Operand value = operand(node.value());
        if (node.items().size() == 1 && node.items().getFirst() instanceof ExpressionNode.Subquery subquery) {
            return node.all()
                    ? Conditions.of(BuiltIn.NOT, subqueries.any(opposite(node.comparison()), value, subquery))
                    : subqueries.any(node.comparison(), value, subquery);
        } else if (node.comparison() == Comparison.EQUAL && !node.all() && value.fields.size() == 1) {
            return expressions.types.call(
                    BuiltIn.IN.operator, ColumnLists.concat(value.fields, expressions.bind(node.items())), node.at());
        }
        List<RexNode> tests = new ArrayList<>();
        for (ExpressionNode item : node.items()) {
            tests.add(compare(node.comparison(), value, item));
        }
        return node.all() ? Conditions.and(tests) : Conditions.or(tests);
    }

    /** One of several comparisons with the same left side. */
    RexNode compare(Comparison comparison, Operand left, ExpressionNode right) {
        return compare(comparison, again(left), operand(right));
    }

    private RexNode within(Operand value, Operand low, Operand high) {
        return Conditions.and(List.of(
                compare(Comparison.GREATER_OR_EQUAL, again(value), low),
                compare(Comparison.LESS_OR_EQUAL, value, high)));
    }

    /** Counts a further use of an operand towards the size of the statement. */
    private Operand again(Operand operand) {
        for (RexNode field : operand.fields) {
            expressions.context.budget.spend(0, field.nodeCount(), 0);
        }
        return operand;
    }

    /** Rows are compared field by field, and the first pair that differs decides their order. */
    private RexNode compare(Comparison comparison, Operand left, Operand right) {
        int width = left.fields.size();
        if (right.fields.size() != width) {
            throw left.at.invalid("A ROW of several values can be compared only with a list of as many values.");
        }
        if (width > 1 && comparison.holds(-1) == comparison.holds(1)) {
            List<RexNode> pairs = IntStream.range(0, width)
                    .mapToObj(field -> pair(comparison, left, right, field))
                    .toList();
            return comparison.holds(0) ? Conditions.and(pairs) : Conditions.or(pairs);
        }
        expressions.context.budget.spend(width - 1, 0, 0);
        RexNode result = pair(comparison, left, right, width - 1);
        for (int field = width - 2; field >= 0; field--) {
            result = Conditions.or(List.of(
                    pair(comparison.holds(-1) ? Comparison.LESS : Comparison.GREATER, left, right, field),
                    Conditions.and(List.of(pair(Comparison.EQUAL, left, right, field), result))));
        }
        return result;
    }

    private RexNode pair(Comparison comparison, Operand left, Operand right, int field) {
        return expressions.types.call(
                BuiltIn.of(comparison), List.of(left.fields.get(field), right.fields.get(field)), left.at);
    }

    private static Comparison opposite(Comparison comparison) {
        return switch (comparison) {
            case EQUAL -> Comparison.NOT_EQUAL;
            case NOT_EQUAL -> Comparison.EQUAL;
            case LESS -> Comparison.GREATER_OR_EQUAL;
            case LESS_OR_EQUAL -> Comparison.GREATER;
            case GREATER -> Comparison.LESS_OR_EQUAL;
            case GREATER_OR_EQUAL -> Comparison.LESS;
            case DISTINCT -> Comparison.NOT_DISTINCT;
            case NOT_DISTINCT -> Comparison.DISTINCT;
        };
    }
}
