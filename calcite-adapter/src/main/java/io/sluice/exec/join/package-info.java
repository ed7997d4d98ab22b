/** Joins of every kind, by hashing one side and streaming the other past it. */
@NullMarked
package io.sluice.exec.join;

import org.jspecify.annotations.NullMarked;
