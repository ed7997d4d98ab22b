/** Turns the bytes of fields into typed values, and finds the type that holds all values of a column. */
@NullMarked
package io.sluice.value;

import org.jspecify.annotations.NullMarked;
