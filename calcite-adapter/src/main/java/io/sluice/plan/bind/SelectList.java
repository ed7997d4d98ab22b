package io.sluice.plan.bind;

import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.QueryNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** The items of a SELECT, with {@code *} written out, which its other clauses can refer to by number or label. */
final class SelectList {
    private final ExpressionBinder expressions;

    /** Each has an item's label, and its value over the rows of FROM. */
    private final List<ColumnBinding> items = new ArrayList<>();

    SelectList(ExpressionBinder expressions, List<QueryNode.Item> written) {
        this.expressions = expressions;
        for (QueryNode.Item item : written) {
            if (item.value() instanceof ExpressionNode.Star star) {
                addAll(star);
            } else {
                add(item);
            }
        }
    }

    List<ColumnBinding> columns() {
        return items;
    }

    /** The items' values, in a list that may be added to. */
    List<RexNode> values() {
        List<RexNode> values = new ArrayList<>();
        for (ColumnBinding item : items) {
            values.add(item.value());
        }
        return values;
    }

    /** The value of the item that a key of a clause names by its number or label, or null. */
    @Nullable
    RexNode find(ExpressionNode key, String clause) {
        if (key instanceof ExpressionNode.Literal literal
                && (literal.value() instanceof Integer || literal.value() instanceof Long)) {
            long ordinal = ((Number) literal.value()).longValue();
            if (ordinal < 1 || ordinal > items.size()) {
                throw key.at()
                        .invalid(
                                clause + " " + ordinal + " is out of range: the select list has " + items.size() + ".");
            }
            return items.get((int) ordinal - 1).value();
        }
        RexNode found = null;
        if (key instanceof ExpressionNode.Name name && name.parts().size() == 1) {
            for (ColumnBinding item : items) {
                if (item.name().equalsIgnoreCase(name.parts().getFirst())) {
                    if (found != null && !found.equals(item.value())) {
                        throw key.at()
                                .invalid(clause + " " + item.name() + " is ambiguous: several items have that name.");
                    }
                    found = item.value();
                }
            }
        }
        return found;
    }

    private void add(QueryNode.Item item) {
        RexNode value = expressions.item(item.value(), item.alias());
        ColumnBinding column = item.value() instanceof ExpressionNode.Name name ? expressions.scope.find(name) : null;
        String label = item.alias() != null ? item.alias() : column != null ? column.name() : item.text();
        items.add(ColumnBinding.of(label, value, column == null ? null : column.doubt()));
    }

    private void addAll(ExpressionNode.Star star) {
        Scope scope = expressions.scope;
        ColumnList among = star.table().isEmpty()
                ? scope.columns()
                : scope.table(star.table(), star.at()).columns();
        Set<RexNode> excluded = new HashSet<>();
        for (ExpressionNode.Name name : star.excluded()) {
            ColumnBinding column =
                    name.parts().size() == 1 ? among.find(name.parts().getFirst(), name.at()) : scope.own(name);
            if (column == null) {
                throw scope.unknown(name, List.of());
            } else if (column.hidden()
                    || (!star.table().isEmpty() && !among.all().contains(column))) {
                throw name.at().invalid("EXCLUDE names " + column.name() + ", which * does not stand for here.");
            }
            excluded.add(column.value());
        }
        int before = items.size();
        for (ColumnBinding column : among.visible()) {
            if (!excluded.contains(column.value())) {
                items.add(ColumnBinding.of(column.name(), expressions.context.use(column, star.at()), column.doubt()));
            }
        }
        if (items.size() == before) {
            throw star.at().invalid("* stands for no column here.");
        }
        expressions.context.budget.spend(0, items.size() - before, 0);
    }
}
