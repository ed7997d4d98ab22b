/** Operators whose rows are kept to be read again: shared subplans, and the rounds of a recursive query. */
@NullMarked
package io.sluice.exec.reuse;

import org.jspecify.annotations.NullMarked;
