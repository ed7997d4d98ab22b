/** Keeps parsed columns between queries, compactly and within the memory budget, and searches them. It reads no file. */
@NullMarked
package io.sluice.catalog.cache;

import org.jspecify.annotations.NullMarked;
