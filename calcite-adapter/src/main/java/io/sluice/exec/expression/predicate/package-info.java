/** Conditions: comparisons, IN lists and three-valued logic. */
@NullMarked
package io.sluice.exec.expression.predicate;

import org.jspecify.annotations.NullMarked;
