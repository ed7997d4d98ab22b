/** Views of batches, and helpers for their columns and keys, that operators share. */
@NullMarked
package io.sluice.exec.batch;

import org.jspecify.annotations.NullMarked;
