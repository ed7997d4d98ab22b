/** What a connection tells about the product and about its tables. */
@NullMarked
package io.sluice.jdbc.metadata;

import org.jspecify.annotations.NullMarked;
