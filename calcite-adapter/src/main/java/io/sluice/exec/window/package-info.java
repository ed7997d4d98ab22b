/** Window functions, evaluated on sorted partitions. */
@NullMarked
package io.sluice.exec.window;

import org.jspecify.annotations.NullMarked;
