/** Parses integers, decimals and doubles. */
@NullMarked
package io.sluice.value.number;

import org.jspecify.annotations.NullMarked;
