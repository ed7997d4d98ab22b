/** Reads the files of a table into batches, and keeps what was learned and proved about each version of a file. */
@NullMarked
package io.sluice.catalog.scan;

import org.jspecify.annotations.NullMarked;
