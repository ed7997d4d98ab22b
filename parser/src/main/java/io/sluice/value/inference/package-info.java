/** Finds the type that holds all values of a column, from evidence that the values give. */
@NullMarked
package io.sluice.value.inference;

import org.jspecify.annotations.NullMarked;
