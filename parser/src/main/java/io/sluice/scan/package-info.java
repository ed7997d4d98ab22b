/** Finds the records and fields of a CSV file, 64 bytes at a time and in parallel over chunks. */
@NullMarked
package io.sluice.scan;

import org.jspecify.annotations.NullMarked;
