/** The scan operator, which deals out the chunks of a table's files to threads and reports on them in row order. */
@NullMarked
package io.sluice.catalog.scan;

import org.jspecify.annotations.NullMarked;
