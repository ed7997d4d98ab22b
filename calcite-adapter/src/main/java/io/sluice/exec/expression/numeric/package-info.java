/** Arithmetic and mathematical functions. A result that does not fit its type is an error; it never wraps around. */
@NullMarked
package io.sluice.exec.expression.numeric;

import org.jspecify.annotations.NullMarked;
