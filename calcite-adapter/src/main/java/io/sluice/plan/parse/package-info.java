/** Reads a statement with Calcite's parser, after adjusting its tokens to the SQL that people and tools write. */
@NullMarked
package io.sluice.plan.parse;

import org.jspecify.annotations.NullMarked;
