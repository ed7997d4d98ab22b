package io.sluice.plan.bind;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ProjectList;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.GroupByNode;
import io.sluice.plan.tree.StatementLimits;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Binds a GROUP BY clause to its keys and grouping sets. */
final class GroupByBinder {
    private final ExpressionBinder expressions;
    private final SelectList items;
    private final ProjectList keys = new ProjectList();

    private GroupByBinder(ExpressionBinder expressions, SelectList items) {
        this.expressions = expressions;
        this.items = items;
    }

    static Groups bind(GroupByNode clause, ExpressionBinder expressions, SelectList items) {
        GroupByBinder binder = new GroupByBinder(expressions, items);
        List<ImmutableBitSet> sets = clause.all() ? List.of(binder.allItems()) : binder.product(clause.elements());
        return new Groups(
                expressions.context,
                binder.keys.expressions(),
                clause.distinct() ? List.copyOf(new LinkedHashSet<>(sets)) : sets);
    }

    /** GROUP BY ALL takes the items that read columns, and have no aggregate or window function. */
    private ImmutableBitSet allItems() {
        for (RexNode value : items.values()) {
            if (!Algebra.columns(value).isEmpty()
                    && !AggregateExpression.hasAggregate(value)
                    && !AggregateExpression.hasWindow(value)) {
                keys.add(value);
            }
        }
        return ImmutableBitSet.range(keys.size());
    }

    /** Each way to take one grouping set of every element. */
    private List<ImmutableBitSet> product(List<GroupByNode.Element> elements) {
        List<ImmutableBitSet> sets = List.of(ImmutableBitSet.of());
        for (GroupByNode.Element element : elements) {
            sets = product(sets, sets(element));
        }
        return sets;
    }

    private static List<ImmutableBitSet> product(List<ImmutableBitSet> left, List<ImmutableBitSet> right) {
        List<ImmutableBitSet> sets = new ArrayList<>();
        for (ImmutableBitSet one : left) {
            for (ImmutableBitSet other : right) {
                add(sets, one.union(other));
            }
        }
        return sets;
    }

    private List<ImmutableBitSet> sets(GroupByNode.Element element) {
        List<ImmutableBitSet> sets = new ArrayList<>();
        if (element instanceof GroupByNode.Keys) {
            sets.add(keysOf(element));
        } else if (element instanceof GroupByNode.GroupingSets union) {
            union.parts().forEach(part -> sets(part).forEach(set -> add(sets, set)));
        } else {
            sets.add(ImmutableBitSet.of());
            if (element instanceof GroupByNode.Rollup rollup) {
                rollup.parts().forEach(part -> add(sets, sets.getLast().union(keysOf(part))));
            } else {
                for (GroupByNode.Element part : ((GroupByNode.Cube) element).parts()) {
                    product(sets, List.of(keysOf(part))).forEach(set -> add(sets, set));
                }
            }
        }
        return sets;
    }

    private ImmutableBitSet keysOf(GroupByNode.Element part) {
        if (!(part instanceof GroupByNode.Keys list)) {
            throw new SluiceException(
                    ErrorCode.INVALID_QUERY, "ROLLUP and CUBE take keys, and no further grouping sets.");
        }
        ImmutableBitSet.Builder set = ImmutableBitSet.builder();
        for (ExpressionNode key : list.keys()) {
            set.set(keys.add(key(key)));
        }
        return set.build();
    }

    /** A column wins over an item of the same name. */
    private RexNode key(ExpressionNode key) {
        boolean isColumn = key instanceof ExpressionNode.Name name && expressions.scope.find(name) != null;
        RexNode item = isColumn ? null : items.find(key, "GROUP BY");
        return AggregateBinder.requirePlain(item != null ? item : expressions.bind(key), "GROUP BY", key.at());
    }

    private static void add(List<ImmutableBitSet> sets, ImmutableBitSet set) {
        if (sets.size() == StatementLimits.MAX_GROUPING_SETS) {
            throw StatementLimits.exceeded("has", StatementLimits.MAX_GROUPING_SETS, "grouping sets");
        }
        sets.add(set);
    }
}
