/** Conversions between types: those that a query asks for, and those that make mixed arguments fit together. */
@NullMarked
package io.sluice.exec.expression.cast;

import org.jspecify.annotations.NullMarked;
