package io.sluice.plan.optimize;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.OrderKey;
import io.sluice.plan.algebra.ValueType;
import io.sluice.plan.algebra.ValuesList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a subquery so that it runs once for all outer rows, after Neumann and Kemper, "Unnesting Arbitrary Queries".
 *
 * <p>Conditions at its top simply become the join's. Anything deeper is computed for the <i>domain</i>, the distinct
 * values of the arguments, which are carried along as last columns. Where the subquery equates every argument with an
 * expression of its own, those stand in for the domain, and the outer rows need not be read a second time.
 */
final class Decorrelator {

    private final RelNode base;
    private final int id;
    private final List<RexNode> arguments;

    /** Whether the subquery can fail, and so must not be computed for values that no outer row has. */
    private final boolean fallible;

    /** Rows, and expressions over them. Only the conditions may read the subquery's arguments. */
    record Unnested(RelNode rows, List<RexNode> values, List<RexNode> conditions) {}

    /** Takes the outer rows, and the expressions over them that the subquery of that number reads. */
    Decorrelator(RelNode base, int id, List<RexNode> arguments, RelNode subquery) {
        fallible =
                Algebra.any(subquery, node -> Algebra.expressions(node).stream().anyMatch(Fallibility::canFail));
        this.base = base;
        this.id = id;
        this.arguments = arguments;
    }

    /** Takes a join whose condition is the call of a {@link Correlation.Lateral}. */
    static RelNode lateral(Join lateral, int id) {
        RelNode left = lateral.getLeft();
        List<RexNode> arguments = Conditions.operands(lateral.getCondition());
        if (lateral.getRight() instanceof Project names
                && names.getInput() instanceof ValuesList row
                && row.rows().size() == 1
                && Algebra.columns(names.getProjects()).isEmpty()
                && !Algebra.calls(names, AggregateExpression::isWindow)) {
            // A SELECT without FROM only gives names to expressions, and needs no join.
            List<RexNode> values = names.getProjects().stream()
                    .map(value -> Correlation.bind(value, id, arguments))
                    .toList();
            return Algebra.project(left, ColumnLists.concat(Algebra.fields(left), values));
        }
        RelNode pushed = new Decorrelator(left, id, arguments, lateral.getRight()).push(lateral.getRight());
        RelNode joined = Algebra.join(
                lateral.getJoinType(),
                left,
                pushed,
                sameDomain(arguments, domainOf(pushed, arguments.size(), Algebra.width(left))));
        return Algebra.pick(joined, ColumnLists.range(0, Algebra.width(lateral)));
    }

    Unnested unnest(RelNode node) {
        if (!isCorrelated(node)) {
            return new Unnested(node, Algebra.fields(node), List.of());
        } else if (node instanceof Project project
                && !Algebra.calls(project, AggregateExpression::isWindow)
                && !Algebra.isVolatile(project)
                && !readsArguments(project)) {
            Unnested input = unnest(project.getInput());
            List<RexNode> values = project.getProjects().stream()
                    .map(value -> Algebra.inline(value, input.values))
                    .toList();
            return new Unnested(input.rows, values, input.conditions);
        } else if (node instanceof Filter filter) {
            Unnested input = unnest(filter.getInput());
            List<RexNode> own = new ArrayList<>();
            List<RexNode> correlated = new ArrayList<>(input.conditions);
            for (RexNode condition : Conditions.conjuncts(filter.getCondition())) {
                (Correlation.readsArguments(condition, id) || Fallibility.mustWait(filter.getInput(), condition)
                                ? correlated
                                : own)
                        .add(Algebra.inline(condition, input.values));
            }
            return new Unnested(Algebra.filter(input.rows, own), input.values, correlated);
        }
        RelNode pushed = push(node);
        List<RexNode> given = IntStream.range(0, arguments.size())
                .mapToObj(index -> Correlation.argument(id, index, ValueType.of(arguments.get(index))))
                .toList();
        return new Unnested(
                pushed, Algebra.fields(pushed, 0, Algebra.width(node)), sameDomain(given, domainOf(pushed)));
    }

    /** An expression of {@link Unnested} as it reads in a join to the right of the outer rows. */
    RexNode beside(RelNode outer, RexNode inner) {
        return Correlation.bind(RexUtil.shift(inner, Algebra.width(outer)), id, arguments);
    }

    /** Adds to each of some rows the results of an aggregate without keys, for that row's values of the arguments. */
    Unnested joinTotal(RelNode rows, List<RexNode> given, Aggregate total) {
        int width = Algebra.width(rows);
        if (!isCorrelated(total)) {
            RelNode joined = Algebra.join(JoinRelType.INNER, rows, total, List.of());
            return new Unnested(joined, Algebra.fields(joined, width, Algebra.width(joined)), List.of());
        }
        RelNode groups = pushIntoGroups(total);
        RelNode joined =
                Algebra.join(JoinRelType.LEFT, rows, groups, sameDomain(given, domainOf(groups, given.size(), width)));
        List<RexNode> values = new ArrayList<>();
        for (AggregateCall call : total.getAggCallList()) {
            RexNode value = Algebra.field(joined, width + values.size());
            // Arguments for which there are no rows have no group, but their count is 0 and not NULL.
            boolean counts = call.getAggregation().equals(AggregateOperator.of(AggregateFunction.COUNT));
            values.add(
                    counts
                            ? Algebra.call(
                                    call.getType(), BuiltIn.COALESCE.operator, List.of(value, Literals.natural(0)))
                            : value);
        }
        return new Unnested(joined, values, List.of());
    }

    /** The node's rows for every value of the domain, followed by that value. */
    private RelNode push(RelNode node) {
        if (!isCorrelated(node)) {
            return Algebra.join(JoinRelType.INNER, node, domain(), List.of());
        } else if (node instanceof Filter filter) {
            return pushIntoFilter(filter);
        } else if (node instanceof Project project) {
            RelNode input = push(project.getInput());
            List<RexNode> domain = domainOf(input);
            List<RexNode> expressions = project.getProjects().stream()
                    .map(expression -> partitioned(Correlation.bind(expression, id, domain), domain))
                    .toList();
            return Algebra.project(input, ColumnLists.concat(expressions, domain));
        } else if (node instanceof Aggregate aggregate) {
            return pushIntoAggregate(aggregate);
        } else if (node instanceof Join join) {
            return pushIntoJoin(join);
        } else if (node instanceof Sort sort) {
            return pushIntoSort(sort);
        } else if (node instanceof SetOp) {
            return Algebra.mapInputs(node, this::push);
        }
        throw unsupported("A recursive query");
    }

    /** Adds keys to the partitioning of every window function in an expression. */
    private static RexNode partitioned(RexNode expression, List<RexNode> keys) {
        return Algebra.rewrite(
                expression,
                call -> AggregateExpression.isWindow(call)
                        ? AggregateExpression.of(call).partitionedBy(keys).toCall(call.getType())
                        : null);
    }

    private RelNode pushIntoFilter(Filter filter) {
        RelNode input = filter.getInput();
        List<RexNode> conditions = Conditions.conjuncts(filter.getCondition());
        List<RexNode> equals = isCorrelated(input) || fallible ? null : equated(conditions);
        if (equals == null) {
            RelNode pushed = push(input);
            return Algebra.filter(pushed, List.of(Correlation.bind(filter.getCondition(), id, domainOf(pushed))));
        }
        // The equalities become x = x, which still drops the NULLs.
        return Algebra.project(
                Algebra.filter(input, List.of(Correlation.bind(filter.getCondition(), id, equals))),
                ColumnLists.concat(Algebra.fields(input), equals));
    }

    /** For each argument, an expression of its type that must equal it; or null if some argument has none. */
    private @Nullable List<RexNode> equated(List<RexNode> conditions) {
        Map<Integer, RexNode> equals = new TreeMap<>();
        for (RexNode condition : conditions) {
            for (int side = 0; side < 2 && condition.isA(SqlKind.EQUALS); side++) {
                int index =
                        Correlation.argumentIndex(Conditions.operands(condition).get(side), id);
                RexNode other = Conditions.operands(condition).get(1 - side);
                if (index >= 0 && Algebra.column(other) >= 0 && ValueType.same(other, arguments.get(index))) {
                    equals.putIfAbsent(index, other);
                }
            }
        }
        return equals.size() == arguments.size() ? List.copyOf(equals.values()) : null;
    }

    private RelNode pushIntoAggregate(Aggregate aggregate) {
        if (aggregate.getGroupSets().stream().noneMatch(ImmutableBitSet::isEmpty)) {
            return pushIntoGroups(aggregate);
        } else if (aggregate.getGroupSets().size() > 1) {
            throw unsupported("ROLLUP, CUBE or an empty grouping set");
        }
        RelNode domain = domain();
        Unnested joined = joinTotal(domain, Algebra.fields(domain), aggregate);
        return Algebra.project(joined.rows, ColumnLists.concat(joined.values, Algebra.fields(domain)));
    }

    private RelNode pushIntoGroups(Aggregate aggregate) {
        RelNode input = push(aggregate.getInput());
        ImmutableBitSet domain = ImmutableBitSet.range(Algebra.width(aggregate.getInput()), Algebra.width(input));
        RelNode groups = aggregate.copy(
                aggregate.getTraitSet(),
                input,
                aggregate.getGroupSet().union(domain),
                aggregate.getGroupSets().stream().map(domain::union).toList(),
                aggregate.getAggCallList());
        return moveDomainToEnd(groups, aggregate.getGroupCount());
    }

    private RelNode pushIntoJoin(Join join) {
        JoinRelType type = join.getJoinType();
        boolean intoRight = isCorrelated(join.getRight()) || type.generatesNullsOnLeft();
        boolean intoLeft = !intoRight || type != JoinRelType.INNER || isCorrelated(join.getLeft());
        RelNode left = intoLeft ? push(join.getLeft()) : join.getLeft();
        RelNode right = intoRight ? push(join.getRight()) : join.getRight();
        int leftWidth = Algebra.width(join.getLeft());
        int shift = intoLeft ? arguments.size() : 0;
        List<RexNode> ofRight = intoRight ? domainOf(right, arguments.size(), Algebra.width(left)) : List.of();
        List<RexNode> domain = intoLeft ? domainOf(left) : ofRight;
        List<RexNode> conditions = intoLeft && intoRight ? sameDomain(domain, ofRight) : new ArrayList<>();
        conditions.add(Correlation.bind(RexUtil.shift(join.getCondition(), leftWidth, shift), id, domain));
        RelNode joined = Algebra.join(type, left, right, conditions);

        List<RexNode> columns = Algebra.fields(joined, 0, leftWidth);
        columns.addAll(Algebra.fields(joined, leftWidth + shift, Algebra.width(join) + shift));
        for (int i = 0; i < domain.size(); i++) {
            RexNode value = domain.get(i);
            columns.add(
                    type.generatesNullsOnLeft()
                            ? Algebra.call(
                                    ValueType.of(value).withNullable(true),
                                    BuiltIn.COALESCE.operator,
                                    List.of(value, ofRight.get(i)))
                            : value);
        }
        return Algebra.project(joined, columns);
    }

    /** A limit applies to each value of the domain, so it becomes a condition on the rows' numbers. */
    private RelNode pushIntoSort(Sort sort) {
        RelNode input = push(sort.getInput());
        if (sort.offset == null && sort.fetch == null) {
            return sort.copy(sort.getTraitSet(), List.of(input));
        }
        List<RexNode> columns = Algebra.fields(input);
        List<OrderKey> order = sort.getCollation().getFieldCollations().stream()
                .map(key -> new OrderKey(
                        columns.get(key.getFieldIndex()),
                        key.direction.isDescending(),
                        key.nullDirection == RelFieldCollation.NullDirection.FIRST))
                .toList();
        RelNode numbered = Algebra.project(
                input, ColumnLists.concat(columns, List.of(AggregateExpression.rowNumber(domainOf(input), order))));
        RexNode number = Algebra.field(numbered, columns.size());
        List<RexNode> conditions = new ArrayList<>();
        if (sort.offset != null) {
            conditions.add(Conditions.compare(Comparison.GREATER, number, sort.offset));
            number = Algebra.call(ValueType.BIGINT, BuiltIn.of(Arithmetic.SUBTRACT), List.of(number, sort.offset));
        }
        if (sort.fetch != null) {
            conditions.add(Conditions.compare(Comparison.LESS_OR_EQUAL, number, sort.fetch));
        }
        return Algebra.project(Algebra.filter(numbered, conditions), columns);
    }

    private RelNode moveDomainToEnd(RelNode node, int from) {
        List<Integer> order = new ArrayList<>(ColumnLists.range(0, Algebra.width(node)));
        Collections.rotate(order.subList(from, order.size()), -arguments.size());
        return Algebra.pick(node, order);
    }

    private RelNode domain() {
        return Algebra.aggregate(Algebra.project(base, arguments), ImmutableBitSet.range(arguments.size()), List.of());
    }

    private List<RexNode> domainOf(RelNode pushed) {
        return domainOf(pushed, arguments.size(), 0);
    }

    /** The last columns of a node, as they read after {@code shift} others. */
    private static List<RexNode> domainOf(RelNode pushed, int count, int shift) {
        int width = Algebra.width(pushed);
        return RexUtil.shift(Algebra.fields(pushed, width - count, width), shift);
    }

    private static List<RexNode> sameDomain(List<RexNode> left, List<RexNode> right) {
        List<RexNode> conditions = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) {
            conditions.add(Conditions.compare(Comparison.NOT_DISTINCT, left.get(i), right.get(i)));
        }
        return conditions;
    }

    private boolean isCorrelated(RelNode node) {
        return !arguments.isEmpty() && Algebra.any(node, this::readsArguments);
    }

    private boolean readsArguments(RelNode node) {
        return Algebra.calls(node, call -> Correlation.argumentIndex(call, id) >= 0);
    }

    private static SluiceException unsupported(String what) {
        return new SluiceException(
                ErrorCode.UNSUPPORTED, what + " is not supported in a subquery that refers to the query around it.");
    }
}
