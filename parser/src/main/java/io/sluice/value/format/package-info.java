/** Converts the fields of a column whose type is known, trying the fastest parser first. */
@NullMarked
package io.sluice.value.format;

import org.jspecify.annotations.NullMarked;
