package io.sluice.plan.tree;

import java.util.List;

/**
 * A GROUP BY clause.
 *
 * @param all whether it is GROUP BY ALL, which has no elements
 * @param distinct whether a grouping set that comes twice counts once
 */
public record GroupByNode(Position at, boolean all, boolean distinct, List<Element> elements) {
    /** Stands for one or more grouping sets. */
    public sealed interface Element {}

    /** One key, or any number in parentheses. */
    public record Keys(List<ExpressionNode> keys) implements Element {}

    public record Rollup(List<Element> parts) implements Element {}

    public record Cube(List<Element> parts) implements Element {}

    public record GroupingSets(List<Element> parts) implements Element {}
}
