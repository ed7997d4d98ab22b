package io.sluice.plan.optimize;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ScalarOperator;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** Replaces the subqueries in expressions, and LATERAL, with joins that add their values to the outer rows. */
final class SubqueryRemover extends RexShuttle {
    /** The rows whose columns the subqueries take as arguments. */
    private final RelNode base;

    /** Those rows, with the columns that have been joined on so far. */
    private RelNode outer;

    private SubqueryRemover(RelNode base) {
        this.base = base;
        outer = base;
    }

    static RelNode remove(RelNode original) {
        RelNode node = Algebra.mapInputs(original, SubqueryRemover::remove);
        if (node instanceof Join join
                && ScalarOperator.keyOf(join.getCondition()) instanceof Correlation.Lateral(int id)) {
            return Decorrelator.lateral(join, id);
        } else if (!Algebra.calls(node, call -> Correlation.subquery(call) != null)) {
            return node;
        } else if (node instanceof Project project) {
            SubqueryRemover remover = new SubqueryRemover(project.getInput());
            List<RexNode> expressions = remover.apply(project.getProjects());
            return Algebra.project(remover.outer, expressions);
        }
        return node instanceof Filter filter
                ? filter(filter.getInput(), Conditions.conjuncts(filter.getCondition()))
                : outerJoin((Join) node);
    }

    private static RelNode filter(RelNode input, List<RexNode> conditions) {
        List<RexNode> early = new ArrayList<>();
        List<RexNode> late = new ArrayList<>();
        for (RexNode condition : conditions) {
            (Correlation.hasSubquery(condition) || (!late.isEmpty() && Fallibility.canFail(condition)) ? late : early)
                    .add(condition);
        }
        SubqueryRemover remover = new SubqueryRemover(Algebra.filter(input, early));
        late.forEach(remover::require);
        return Algebra.project(remover.outer, Algebra.fields(input));
    }

    /** Each subquery becomes a further column of the side that it refers to. The binder gives an inner join a filter. */
    private static RelNode outerJoin(Join join) {
        int leftWidth = Algebra.width(join.getLeft());
        int width = Algebra.width(join);
        List<RexNode> left = Algebra.fields(join.getLeft());
        List<RexNode> right = Algebra.fields(join.getRight());
        List<RexNode> subqueries = new ArrayList<>();
        RexNode condition = Algebra.rewrite(join.getCondition(), call -> {
            if (Correlation.subquery(call) == null) {
                return null;
            }
            subqueries.add(call);
            return new RexInputRef(width + subqueries.size() - 1, call.getType());
        });
        List<Integer> places = new ArrayList<>();
        for (RexNode subquery : subqueries) {
            ImmutableBitSet columns = Algebra.columns(subquery);
            if (columns.length() <= leftWidth) {
                places.add(left.size());
                left.add(subquery);
            } else if (columns.nextSetBit(0) >= leftWidth) {
                places.add(~right.size());
                right.add(RexUtil.shift(subquery, -leftWidth));
            } else {
                throw new SluiceException(
                        ErrorCode.UNSUPPORTED,
                        "A subquery in the ON clause of an outer join may refer to one of its sides only.");
            }
        }
        List<Integer> moved = new ArrayList<>(ColumnLists.range(0, leftWidth));
        moved.addAll(ColumnLists.range(left.size(), left.size() + width - leftWidth));
        places.forEach(place -> moved.add(place >= 0 ? place : left.size() + ~place));
        RelNode joined = Algebra.join(
                join.getJoinType(),
                remove(Algebra.project(join.getLeft(), left)),
                remove(Algebra.project(join.getRight(), right)),
                List.of(Algebra.renumber(condition, moved::get)));
        return Algebra.pick(joined, moved.subList(0, width));
    }

    /** Keeps the outer rows for which a condition is true. */
    private void require(RexNode condition) {
        boolean negated = condition.isA(SqlKind.NOT);
        RexNode call = negated ? Conditions.operands(condition).getFirst() : condition;
        Correlation.Subquery subquery = Correlation.subquery(call);
        if (subquery != null && (subquery.use() == Correlation.Use.EXISTS || (subquery.isIn() && !negated))) {
            match(subquery, call, negated ? JoinRelType.ANTI : JoinRelType.SEMI);
        } else {
            RexNode plain = condition.accept(this);
            outer = Algebra.filter(outer, List.of(plain));
        }
    }

    @Override
    public RexNode visitCall(RexCall call) {
        Correlation.Subquery subquery = Correlation.subquery(call);
        if (subquery == null) {
            return super.visitCall(call);
        } else if (subquery.use() == Correlation.Use.EXISTS || subquery.isIn()) {
            match(subquery, call, JoinRelType.LEFT_MARK);
            return Algebra.field(outer, Algebra.width(outer) - 1);
        }
        return subquery.use() == Correlation.Use.ANY ? any(subquery, call) : scalar(subquery, call);
    }

    private void match(Correlation.Subquery subquery, RexNode call, JoinRelType type) {
        List<RexNode> sought = apply(subquery.values(call));
        RelNode rows = remove(subquery.rows());
        Decorrelator decorrelator = new Decorrelator(base, subquery.id(), subquery.arguments(call), rows);
        Decorrelator.Unnested inner = decorrelator.unnest(rows);
        List<RexNode> conditions = new ArrayList<>();
        for (RexNode value : sought) {
            RexNode found = decorrelator.beside(outer, inner.values().get(conditions.size()));
            conditions.add(
                    type == JoinRelType.LEFT_MARK
                            ? Conditions.of(BuiltIn.IN_KEY, value, found)
                            : Conditions.compare(Comparison.EQUAL, value, found));
        }
        inner.conditions().forEach(condition -> conditions.add(decorrelator.beside(outer, condition)));
        outer = Algebra.join(type, outer, inner.rows(), conditions);
    }

    private RexNode scalar(Correlation.Subquery subquery, RexNode call) {
        RelNode rows = remove(subquery.rows());
        if (isTotal(rows)) {
            return attach(subquery, call, (Aggregate) rows).get(0);
        } else if (rows instanceof Project project
                && !Algebra.calls(project, AggregateExpression::isWindow)
                && !Algebra.isVolatile(project)
                && isTotal(project.getInput())) {
            List<RexNode> totals = attach(subquery, call, (Aggregate) project.getInput());
            return Correlation.bind(
                    Algebra.inline(project.getProjects().getFirst(), totals), subquery.id(), subquery.arguments(call));
        }
        List<RexNode> totals = attach(
                subquery,
                call,
                total(
                        rows,
                        Algebra.call(AggregateFunction.FIRST, rows, 0),
                        Algebra.call(AggregateFunction.COUNT, rows)));
        return Algebra.call(totals.get(0).getType(), BuiltIn.SINGLE_ROW.operator, totals);
    }

    /** {@code x > ANY (...)} needs only the extremes, and whether there are rows and NULLs. */
    private RexNode any(Correlation.Subquery subquery, RexNode call) {
        RexNode value = subquery.values(call).getFirst().accept(this);
        RelNode rows = remove(subquery.rows());
        List<RexNode> totals = attach(
                subquery,
                call,
                total(
                        rows,
                        Algebra.call(AggregateFunction.MIN, rows, 0),
                        Algebra.call(AggregateFunction.MAX, rows, 0),
                        Algebra.call(AggregateFunction.COUNT, rows),
                        Algebra.call(AggregateFunction.COUNT, rows, 0)));
        RexNode unknownIfNulls = Conditions.and(List.of(
                Conditions.compare(Comparison.GREATER, totals.get(2), totals.get(3)),
                Literals.of(Constant.of(DataType.BOOLEAN, null))));
        return Conditions.and(List.of(
                Conditions.compare(Comparison.GREATER, totals.get(2), Literals.natural(0)),
                Conditions.or(List.of(
                        Conditions.compare(subquery.comparison(), value, totals.get(0)),
                        Conditions.compare(subquery.comparison(), value, totals.get(1)),
                        unknownIfNulls))));
    }

    private static boolean isTotal(RelNode node) {
        return node instanceof Aggregate aggregate
                && aggregate.getGroupCount() == 0
                && aggregate.getGroupSets().size() == 1;
    }

    private static Aggregate total(RelNode rows, AggregateCall... calls) {
        return Algebra.aggregate(rows, ImmutableBitSet.of(), List.of(calls));
    }

    private List<RexNode> attach(Correlation.Subquery subquery, RexNode call, Aggregate total) {
        List<RexNode> arguments = subquery.arguments(call);
        Decorrelator.Unnested joined =
                new Decorrelator(base, subquery.id(), arguments, total).joinTotal(outer, arguments, total);
        outer = joined.rows();
        return joined.values();
    }
}
