package io.sluice.plan.tree;

import org.jspecify.annotations.Nullable;

/**
 * A key of ORDER BY.
 *
 * @param value null for ORDER BY ALL
 * @param text the value as it was written
 */
public record SortNode(@Nullable ExpressionNode value, String text, boolean descending, boolean nullsFirst) {}
