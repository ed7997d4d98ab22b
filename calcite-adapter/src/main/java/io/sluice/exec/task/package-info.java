/** Threads: the shared pool, groups of tasks, and cancellation. */
@NullMarked
package io.sluice.exec.task;

import org.jspecify.annotations.NullMarked;
