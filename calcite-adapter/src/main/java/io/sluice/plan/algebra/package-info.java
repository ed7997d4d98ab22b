/** Sluice's operators and leaves in Calcite's relational algebra, and the ways to build and take apart its nodes. */
@NullMarked
package io.sluice.plan.algebra;

import org.jspecify.annotations.NullMarked;
