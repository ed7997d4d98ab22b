/** Arithmetic and mathematical functions. Exact results never wrap or round: they fail with an overflow. */
@NullMarked
package io.sluice.exec.expression.numeric;

import org.jspecify.annotations.NullMarked;
