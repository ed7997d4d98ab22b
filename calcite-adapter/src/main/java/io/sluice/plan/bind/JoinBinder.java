package io.sluice.plan.bind;

import io.sluice.error.ErrorCode;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ValueType;
import io.sluice.plan.bind.FromBinder.From;
import io.sluice.plan.bind.Scope.NamedTable;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.StatementLimits;
import io.sluice.plan.tree.TableNode;
import io.sluice.plan.tree.TableNode.Joined;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.jspecify.annotations.Nullable;

/** Binds one join. USING and NATURAL become equalities, and a lateral right side becomes a subquery of the left. */
final class JoinBinder {
    private final FromBinder from;
    private final BindContext context;
    private final Joined join;

    JoinBinder(FromBinder from, Joined written) {
        this.from = from;
        context = from.queries.context;
        join = leftToRight(written);
    }

    /**
     * Makes {@code a, b JOIN c ON x} into {@code (a, b) JOIN c ON x} where that gives the same rows. The condition can then
     * read {@code a}, as many databases allow.
     */
    private static Joined leftToRight(Joined join) {
        if (join.kind() != Joined.Kind.COMMA
                || !(join.right() instanceof Joined right)
                || right.keepsRight()
                || right.isByName()) {
            return join;
        }
        TableNode left = Joined.comma(join.at(), join.left(), right.left());
        return new Joined(right.at(), right.kind(), left, right.right(), right.on(), List.of(), false);
    }

    From bind(@Nullable OuterQuery before) {
        context.budget.enter(StatementLimits.LEVELS_PER_JOIN);
        From left = withPresence(from.bind(join.left(), before), join.keepsRight());
        OuterQuery lateral = new OuterQuery(context, left.scope(before));
        From right = withPresence(from.bind(join.right(), lateral), join.keepsLeft());
        int offset = Algebra.width(left.rows());
        List<NamedTable> tables = new ArrayList<>(left.tables());
        for (NamedTable table : right.tables()) {
            if (left.tables().stream().anyMatch(table::clashesWith)) {
                throw join.at().invalid("FROM names " + table.name() + " twice. Give one an alias.");
            }
            tables.add(table.shifted(offset));
        }
        List<RexNode> conditions = new ArrayList<>();
        ColumnList columns = columns(left.columns(), right.columns().shifted(offset), conditions);
        if (join.on() != null) {
            ExpressionBinder expressions =
                    new ExpressionBinder(from.queries, new Scope(from.outer, tables, columns), List.of());
            conditions.add(AggregateBinder.requirePlain(
                    expressions.condition(join.on()), "ON", join.on().at()));
        }
        context.budget.leave(StatementLimits.LEVELS_PER_JOIN);
        return new From(rows(left.rows(), right.rows(), Conditions.and(conditions), lateral), tables, columns);
    }

    /** Adds a column of TRUE to a side that an outer join may fill with NULLs, which is how COUNT(t.*) tells. */
    private static From withPresence(From side, boolean mayBeMissing) {
        if (!mayBeMissing) {
            return side;
        }
        List<RexNode> fields = Algebra.fields(side.rows());
        RexNode marker = new RexInputRef(fields.size(), ValueType.BOOLEAN);
        fields.add(Literals.TRUE);
        List<NamedTable> tables = new ArrayList<>();
        for (NamedTable table : side.tables()) {
            RexNode presence = table.presence().equals(Literals.TRUE) ? marker : table.presence();
            tables.add(new NamedTable(table.schema(), table.name(), table.columns(), presence));
        }
        return new From(Algebra.project(side.rows(), fields), tables, side.columns());
    }

    /** The join's columns: first those that the sides share by name, once each. Adds the equalities of those. */
    private ColumnList columns(ColumnList left, ColumnList right, List<RexNode> conditions) {
        Position at = join.at();
        List<String> names = join.natural()
                ? left.visible().stream()
                        .map(ColumnBinding::name)
                        .filter(name -> right.find(name, at) != null)
                        .toList()
                : join.using();
        TypeChecker types = new TypeChecker(context);
        List<ColumnBinding> columns = new ArrayList<>();
        Set<RexNode> shared = new HashSet<>();
        for (String name : names) {
            ColumnBinding one = left.find(name, at);
            ColumnBinding other = right.find(name, at);
            if (one == null || other == null) {
                throw at.error(
                        ErrorCode.UNKNOWN_COLUMN,
                        "USING names " + name + ", which the " + (one == null ? "left" : "right") + " side lacks.");
            } else if (!shared.addAll(List.of(one.value(), other.value()))) {
                throw at.invalid("USING names " + name + " twice.");
            }
            List<RexNode> both = List.of(context.use(one, at), context.use(other, at));
            conditions.add(types.call(BuiltIn.of(Comparison.EQUAL), both, at));
            if (join.kind() == Joined.Kind.FULL) {
                columns.add(one.withValue(types.call(BuiltIn.COALESCE.operator, both, at)));
            } else {
                columns.add(join.keepsRight() ? other : one);
            }
        }
        for (ColumnBinding column : ColumnLists.concat(left.all(), right.all())) {
            if (!shared.contains(column.value())) {
                columns.add(column);
            }
        }
        return new ColumnList(columns);
    }

    private RelNode rows(RelNode left, RelNode right, RexNode condition, OuterQuery lateral) {
        JoinRelType type = join.kind() == Joined.Kind.COMMA
                ? JoinRelType.INNER
                : JoinRelType.valueOf(join.kind().name());
        boolean isLateral = !lateral.arguments().isEmpty();
        if (type == JoinRelType.INNER) {
            RexNode own = isLateral ? new Correlation.Lateral(lateral.id()).call(lateral.arguments()) : Literals.TRUE;
            return VolatileCalls.filter(Algebra.join(type, left, right, List.of(own)), condition);
        }
        int offset = Algebra.width(left);
        if (!isLateral) {
            return VolatileCalls.outerJoin(type, left, right, condition);
        } else if (join.keepsRight()) {
            throw join.at().error(ErrorCode.UNSUPPORTED, "LATERAL cannot follow RIGHT or FULL JOIN.");
        }
        RexNode within = Algebra.replace(
                condition,
                column -> column.getIndex() < offset ? lateral.argument(column) : RexUtil.shift(column, -offset));
        RexNode own = new Correlation.Lateral(lateral.id()).call(lateral.arguments());
        return Algebra.join(type, left, VolatileCalls.filter(right, within), List.of(own));
    }
}
