/** Where files lie, and which version of each: folders, archives and the class path, with no way out of them. */
@NullMarked
package io.sluice.catalog.store;

import org.jspecify.annotations.NullMarked;
