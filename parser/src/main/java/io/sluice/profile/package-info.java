/** Finds a file's dialect, where its table lies, and the names and types of its columns. */
@NullMarked
package io.sluice.profile;

import org.jspecify.annotations.NullMarked;
