/** What the driver and the command line call: SQL in, batches out. */
@NullMarked
package io.sluice.engine;

import org.jspecify.annotations.NullMarked;
