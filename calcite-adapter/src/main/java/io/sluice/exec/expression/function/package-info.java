/** The SQL functions, each declared once in the enum of its family. */
@NullMarked
package io.sluice.exec.expression.function;

import org.jspecify.annotations.NullMarked;
