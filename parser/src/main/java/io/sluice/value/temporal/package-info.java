/** Parses dates, times and timestamps. */
@NullMarked
package io.sluice.value.temporal;

import org.jspecify.annotations.NullMarked;
