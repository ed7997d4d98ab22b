/**
 * JDBC for a read-only source, straight over the engine's batches. Applications name only {@link SluiceDriver} or
 * {@link SluiceDataSource}; the other implementations are public for tools that call them by reflection.
 */
@NullMarked
package io.sluice.jdbc;

import org.jspecify.annotations.NullMarked;
