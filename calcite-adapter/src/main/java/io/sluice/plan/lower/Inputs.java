package io.sluice.plan.lower;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.time.DatePart;
import io.sluice.exec.expression.time.Extraction;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.ExpressionBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Gathers the columns that an operator takes from a relation, each once. What is not asked for is not kept. */
final class Inputs {
    private final Relation relation;
    private final ExpressionBuilder builder;
    private final List<Expression> expressions = new ArrayList<>();
    private final Map<Expression, Integer> places = new HashMap<>();
    private final Map<RexNode, Expression> built = new HashMap<>();

    Inputs(Relation relation, ExpressionBuilder builder) {
        this.relation = relation;
        this.builder = builder;
    }

    /** An expression over the relation; it is no input until it is added. */
    Expression build(RexNode node) {
        return built.computeIfAbsent(node, _ -> builder.build(node, relation::column));
    }

    Expression column(int column) {
        return relation.column(column);
    }

    /** Returns its place among the inputs. */
    int add(Expression expression) {
        return places.computeIfAbsent(expression, absent -> {
            expressions.add(expression);
            return expressions.size() - 1;
        });
    }

    /** Adds an expression, and refers to it as it will stand after {@code offset} other columns. */
    Expression carry(Expression expression, int offset) {
        int place = offset + add(expression);
        return expression instanceof ColumnReference column
                ? new ColumnReference(place, column.type(), column.name().startsWith("$") ? "$" + place : column.name())
                : new ColumnReference(place, expression.type());
    }

    /** Carries some of the relation's columns. */
    Map<Integer, Expression> carry(ImmutableBitSet columns) {
        Map<Integer, Expression> carried = new HashMap<>();
        for (int column : columns) {
            carried.put(column, carry(column(column), 0));
        }
        return carried;
    }

    List<SortKey> order(RelCollation collation) {
        return collation.getFieldCollations().stream()
                .map(key -> new SortKey(
                        add(column(key.getFieldIndex())),
                        key.direction.isDescending(),
                        key.nullDirection == RelFieldCollation.NullDirection.FIRST))
                .toList();
    }

    /** Adds a function's arguments, as the types that it takes. */
    List<Integer> arguments(AggregateOperator function, List<Expression> given) {
        if (function.takesFraction() && !(given.get(1) instanceof Constant)) {
            throw new SluiceException(ErrorCode.INVALID_QUERY, "The fraction of a percentile must be a constant.");
        }
        List<DataType> types =
                function.parameterTypes(given.stream().map(Expression::type).toList());
        List<Integer> places = new ArrayList<>();
        for (Expression argument : given) {
            Expression value = Expressions.cast(argument, types.get(places.size()));
            places.add(add(function.takesSeconds(value.type()) ? Extraction.of(DatePart.EPOCH, value) : value));
        }
        return places;
    }

    /** A function's result, given what the executor computes from its {@link #arguments}. */
    static Expression result(AggregateOperator function, List<Expression> given, Expression computed) {
        return !given.isEmpty() && function.takesSeconds(given.get(0).type())
                ? Expressions.arithmetic(
                        Arithmetic.MULTIPLY,
                        computed,
                        Expressions.constant(DataType.INTERVAL_MICROS, Duration.ofSeconds(1)))
                : computed;
    }

    int size() {
        return expressions.size();
    }

    Operator operator() {
        return relation.project(List.copyOf(expressions));
    }
}
