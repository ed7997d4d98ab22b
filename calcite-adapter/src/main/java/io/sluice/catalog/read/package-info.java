/** Reads one CSV file into batches, and proves its column types on the way. */
@NullMarked
package io.sluice.catalog.read;

import org.jspecify.annotations.NullMarked;
