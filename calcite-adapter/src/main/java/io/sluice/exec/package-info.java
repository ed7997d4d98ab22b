/** The executor: operators that run on column batches on all cores. It knows nothing of Calcite or of files. */
@NullMarked
package io.sluice.exec;

import org.jspecify.annotations.NullMarked;
