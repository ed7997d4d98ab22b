/** Connections, and the statements that run on them. */
@NullMarked
package io.sluice.jdbc.connection;

import org.jspecify.annotations.NullMarked;
