/** Builds the operators and expressions of one run from optimized relational algebra. */
@NullMarked
package io.sluice.plan.lower;

import org.jspecify.annotations.NullMarked;
