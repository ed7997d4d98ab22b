/** Resolves names and types with Calcite's validator, and converts the statement to relational algebra. */
@NullMarked
package io.sluice.plan.validate;

import org.jspecify.annotations.NullMarked;
