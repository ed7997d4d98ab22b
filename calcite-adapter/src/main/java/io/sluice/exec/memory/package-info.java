/** The memory that all queries share, and how many threads and queries it has room for. */
@NullMarked
package io.sluice.exec.memory;

import org.jspecify.annotations.NullMarked;
