/** The operators that pass rows on as they come, such as filters, projections and limits. */
@NullMarked
package io.sluice.exec.streaming;

import org.jspecify.annotations.NullMarked;
