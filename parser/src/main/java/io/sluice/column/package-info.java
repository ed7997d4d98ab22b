/** Column vectors, 16-byte string views, and the kernels that compare, hash, search and sort them. */
@NullMarked
package io.sluice.column;

import org.jspecify.annotations.NullMarked;
