/** Turns SQL into operators: it is parsed, bound to Calcite's algebra and optimized once, and lowered for each run. */
@NullMarked
package io.sluice.plan;

import org.jspecify.annotations.NullMarked;
