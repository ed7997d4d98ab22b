/** Turns SQL into operators: Calcite parses, validates and rewrites it, and the result is lowered for each run. */
@NullMarked
package io.sluice.plan;

import org.jspecify.annotations.NullMarked;
