/** Scalar expressions over batches: the facade that builds them, and the registry of SQL functions. */
@NullMarked
package io.sluice.exec.expression;

import org.jspecify.annotations.NullMarked;
