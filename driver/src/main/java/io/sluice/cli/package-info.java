/** The command line and its shell, a client of the JDBC driver like any other. */
@NullMarked
package io.sluice.cli;

import org.jspecify.annotations.NullMarked;
