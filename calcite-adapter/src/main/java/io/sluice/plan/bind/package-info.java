/** Gives a syntax tree its meaning: resolves each name once, checks types, and builds the relational algebra. */
@NullMarked
package io.sluice.plan.bind;

import org.jspecify.annotations.NullMarked;
