/** Folders and files as schemas and tables, and the proof that a query's types hold for whole files. */
@NullMarked
package io.sluice.catalog;

import org.jspecify.annotations.NullMarked;
