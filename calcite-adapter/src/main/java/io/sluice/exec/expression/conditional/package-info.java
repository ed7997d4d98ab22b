/** Expressions that choose among values: CASE, COALESCE, GREATEST and LEAST. */
@NullMarked
package io.sluice.exec.expression.conditional;

import org.jspecify.annotations.NullMarked;
