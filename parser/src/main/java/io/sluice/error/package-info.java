/** The one exception that Sluice throws, and its codes. */
@NullMarked
package io.sluice.error;

import org.jspecify.annotations.NullMarked;
