/** Result sets, which read their values straight from the engine's batches. */
@NullMarked
package io.sluice.jdbc.results;

import org.jspecify.annotations.NullMarked;
