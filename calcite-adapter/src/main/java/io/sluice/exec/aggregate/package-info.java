/** GROUP BY, DISTINCT and the aggregate functions. No result depends on the order in which threads met the rows. */
@NullMarked
package io.sluice.exec.aggregate;

import org.jspecify.annotations.NullMarked;
