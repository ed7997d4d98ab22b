/** Dates, times and timestamps: calendar arithmetic on days and microseconds, and formats. The time zone is UTC. */
@NullMarked
package io.sluice.exec.expression.time;

import org.jspecify.annotations.NullMarked;
