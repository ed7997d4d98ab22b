/** How the engine's types and values appear in JDBC, in both directions. */
@NullMarked
package io.sluice.jdbc.types;

import org.jspecify.annotations.NullMarked;
