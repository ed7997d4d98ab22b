package io.sluice.plan.algebra;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/** The expressions of a projection that is being put together, in which each stands once. */
public final class ProjectList {
    private final List<RexNode> expressions = new ArrayList<>();
    private final Map<RexNode, Integer> places = new HashMap<>();

    public ProjectList() {}

    /** Starts with these, even if some are equal. */
    public ProjectList(List<RexNode> first) {
        for (RexNode expression : first) {
            places.putIfAbsent(expression, expressions.size());
            expressions.add(expression);
        }
    }

    /** Adds an expression unless it is there, and returns its place. */
    public int add(RexNode expression) {
        Integer place = places.putIfAbsent(expression, expressions.size());
        if (place == null) {
            expressions.add(expression);
        }
        return place == null ? expressions.size() - 1 : place;
    }

    /** Adds an expression unless it is there, and returns a reference to its column. */
    public RexNode refer(RexNode expression) {
        return new RexInputRef(add(expression), expression.getType());
    }

    /** The place of an expression, or -1. */
    public int indexOf(RexNode expression) {
        return places.getOrDefault(expression, -1);
    }

    public int size() {
        return expressions.size();
    }

    public List<RexNode> expressions() {
        return expressions;
    }

    /** Adds the keys of an order, and returns it as an order of columns. A key that comes again orders nothing. */
    public RelCollation order(List<OrderKey> keys) {
        Map<Integer, RelFieldCollation> byColumn = new LinkedHashMap<>();
        for (OrderKey key : keys) {
            int column = add(key.value());
            byColumn.putIfAbsent(
                    column,
                    new RelFieldCollation(
                            column,
                            key.descending()
                                    ? RelFieldCollation.Direction.DESCENDING
                                    : RelFieldCollation.Direction.ASCENDING,
                            key.nullsFirst()
                                    ? RelFieldCollation.NullDirection.FIRST
                                    : RelFieldCollation.NullDirection.LAST));
        }
        return RelCollations.of(List.copyOf(byColumn.values()));
    }
}
