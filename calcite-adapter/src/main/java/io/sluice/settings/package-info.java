/** The settings of a connection and of its tables: their one declaration, and how they are read and checked. */
@NullMarked
package io.sluice.settings;

import org.jspecify.annotations.NullMarked;
