/** What every family of expressions is made of: constants, calls, kernels and the rules of types. */
@NullMarked
package io.sluice.exec.expression.core;

import org.jspecify.annotations.NullMarked;
