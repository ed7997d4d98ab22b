package io.sluice.plan.optimize;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Columns;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.plan.rel.Algebra;
import io.sluice.plan.rel.Correlation;
import io.sluice.plan.rel.Operators;
import io.sluice.plan.rel.Types;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlQuantifyOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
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
        return switch (node) {
            case Filter filter
            when hasSubquery(filter.getCondition()) ->
                filter(filter.getInput(), RelOptUtil.conjunctions(filter.getCondition()));
            case Project project
            when project.getProjects().stream().anyMatch(SubqueryRemover::hasSubquery) -> {
                SubqueryRemover remover = new SubqueryRemover(project.getInput());
                List<RexNode> expressions = remover.apply(project.getProjects());
                yield Algebra.project(remover.outer, expressions);
            }
            case Join join when hasSubquery(join.getCondition()) -> join(join);
            default -> node instanceof Correlate lateral ? Decorrelator.lateral(lateral) : node;
        };
    }

    private static boolean hasSubquery(RexNode node) {
        return Algebra.contains(node, part -> Correlation.subquery(part) != null);
    }

    private static RelNode filter(RelNode input, List<RexNode> conditions) {
        List<RexNode> early = new ArrayList<>();
        List<RexNode> late = new ArrayList<>();
        for (RexNode condition : conditions) {
            (hasSubquery(condition) || (!late.isEmpty() && Fallible.is(condition)) ? late : early).add(condition);
        }
        SubqueryRemover remover = new SubqueryRemover(Algebra.filter(input, early));
        late.forEach(remover::require);
        return Algebra.project(remover.outer, Algebra.fields(input));
    }

    private static RelNode join(Join join) {
        if (join.getJoinType() == JoinRelType.INNER) {
            return filter(
                    Algebra.join(JoinRelType.INNER, join.getLeft(), join.getRight(), List.of()),
                    RelOptUtil.conjunctions(join.getCondition()));
        }
        // In an outer join, each subquery becomes a further column of the side that it refers to.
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
        List<Integer> moved = new ArrayList<>(Columns.range(0, leftWidth));
        moved.addAll(Columns.range(left.size(), left.size() + width - leftWidth));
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
        Correlation.Subquery subquery =
                Correlation.subquery(negated ? ((RexCall) condition).operands.get(0) : condition);
        if (subquery != null && (subquery.query().isA(SqlKind.EXISTS) || (isIn(subquery.query()) && !negated))) {
            match(subquery, negated ? JoinRelType.ANTI : JoinRelType.SEMI, SqlStdOperatorTable.EQUALS);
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
        }
        RexSubQuery query = subquery.query();
        if (query.isA(SqlKind.EXISTS) || isIn(query)) {
            match(subquery, JoinRelType.LEFT_MARK, Correlation.IN_KEY);
            return Algebra.field(outer, Algebra.width(outer) - 1);
        }
        return query.isA(SqlKind.SOME) ? some(subquery) : scalar(subquery);
    }

    private static boolean isIn(RexSubQuery query) {
        return query.isA(SqlKind.IN)
                || (query.op instanceof SqlQuantifyOperator some && some.comparisonKind == SqlKind.EQUALS);
    }

    private void match(Correlation.Subquery subquery, JoinRelType type, SqlOperator equality) {
        List<RexNode> sought = apply(subquery.query().operands);
        Decorrelator decorrelator = decorrelator(subquery);
        Decorrelator.Unnested inner = decorrelator.unnest(remove(subquery.query().rel));
        List<RexNode> conditions = new ArrayList<>();
        for (int i = 0; i < sought.size(); i++) {
            conditions.add(Algebra.condition(
                    equality,
                    sought.get(i),
                    decorrelator.beside(outer, inner.values().get(i))));
        }
        inner.conditions().forEach(condition -> conditions.add(decorrelator.beside(outer, condition)));
        outer = Algebra.join(type, outer, inner.rows(), conditions);
    }

    private RexNode scalar(Correlation.Subquery subquery) {
        RelNode rows = remove(subquery.query().rel);
        if (isTotal(rows)) {
            return attach(subquery, (Aggregate) rows).get(0);
        } else if (rows instanceof Project project && !project.containsOver() && isTotal(project.getInput())) {
            List<RexNode> totals = attach(subquery, (Aggregate) project.getInput());
            return Correlation.bind(
                    Algebra.replace(project.getProjects().get(0), totals::get), subquery.id(), subquery.arguments());
        }
        List<RexNode> totals = attach(
                subquery,
                total(
                        rows,
                        Algebra.call(AggregateFunction.FIRST, rows, 0),
                        Algebra.call(AggregateFunction.COUNT, rows)));
        return Types.REX.makeCall(totals.get(0).getType(), Operators.SINGLE_ROW, totals);
    }

    /** {@code x > SOME (...)} needs only the extremes, and whether there are rows and NULLs. */
    private RexNode some(Correlation.Subquery subquery) {
        RexSubQuery query = subquery.query();
        if (query.operands.size() > 1) {
            throw new SluiceException(ErrorCode.UNSUPPORTED, "Rows of several values can be compared with IN only.");
        }
        RexNode value = query.operands.get(0).accept(this);
        RelNode rows = remove(query.rel);
        List<RexNode> totals = attach(
                subquery,
                total(
                        rows,
                        Algebra.call(AggregateFunction.MIN, rows, 0),
                        Algebra.call(AggregateFunction.MAX, rows, 0),
                        Algebra.call(AggregateFunction.COUNT, rows),
                        Algebra.call(AggregateFunction.COUNT, rows, 0)));
        SqlOperator comparison = RelOptUtil.op(((SqlQuantifyOperator) query.op).comparisonKind, query.op);
        RexNode unknownIfNulls = Algebra.condition(
                SqlStdOperatorTable.AND,
                Algebra.condition(SqlStdOperatorTable.GREATER_THAN, totals.get(2), totals.get(3)),
                Types.REX.makeNullLiteral(Types.BOOLEAN));
        return Algebra.condition(
                SqlStdOperatorTable.AND,
                Algebra.condition(SqlStdOperatorTable.GREATER_THAN, totals.get(2), Algebra.integer(0)),
                Algebra.condition(
                        SqlStdOperatorTable.OR,
                        Algebra.condition(comparison, value, totals.get(0)),
                        Algebra.condition(comparison, value, totals.get(1)),
                        unknownIfNulls));
    }

    private static boolean isTotal(RelNode node) {
        return node instanceof Aggregate aggregate
                && aggregate.getGroupCount() == 0
                && aggregate.getGroupSets().size() == 1;
    }

    private static Aggregate total(RelNode rows, AggregateCall... calls) {
        return Algebra.aggregate(rows, ImmutableBitSet.of(), List.of(calls));
    }

    private List<RexNode> attach(Correlation.Subquery subquery, Aggregate total) {
        Decorrelator.Unnested joined = decorrelator(subquery).joinTotal(outer, subquery.arguments(), total);
        outer = joined.rows();
        return joined.values();
    }

    private Decorrelator decorrelator(Correlation.Subquery subquery) {
        return new Decorrelator(base, subquery.id(), subquery.arguments());
    }
}
