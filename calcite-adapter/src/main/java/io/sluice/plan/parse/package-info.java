/** SQL text to a syntax tree: one lexer, and a recursive-descent parser with a method for each production. */
@NullMarked
package io.sluice.plan.parse;

import org.jspecify.annotations.NullMarked;
