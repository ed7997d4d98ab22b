/** What only the drop-in jar uses. */
@NullMarked
package io.sluice.packaging;

import org.jspecify.annotations.NullMarked;
