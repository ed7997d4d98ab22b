/** What all JDBC objects share: exceptions, warnings and unwrapping. */
@NullMarked
package io.sluice.jdbc.support;

import org.jspecify.annotations.NullMarked;
