/** Text functions and patterns, on UTF-8 bytes. Lengths and positions count code points. */
@NullMarked
package io.sluice.exec.expression.text;

import org.jspecify.annotations.NullMarked;
