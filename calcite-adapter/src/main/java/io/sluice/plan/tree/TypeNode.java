package io.sluice.plan.tree;

import java.util.List;

/**
 * The type of a cast.
 *
 * @param name in upper case, with single spaces, as in {@code TIMESTAMP WITH TIME ZONE}
 * @param sizes the numbers in parentheses: a length, or a precision and a scale
 */
public record TypeNode(Position at, String name, List<Integer> sizes) {}
