/** Holds the rows that blocking operators set aside: in memory while the budget allows, then in a temporary file. */
@NullMarked
package io.sluice.exec.spill;

import org.jspecify.annotations.NullMarked;
