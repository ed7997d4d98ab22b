/** ORDER BY and top-N. Rows that tie keep the order of the input. */
@NullMarked
package io.sluice.exec.sort;

import org.jspecify.annotations.NullMarked;
