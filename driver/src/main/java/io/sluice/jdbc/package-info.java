/**
 * JDBC for a read-only source, straight over the engine's batches. Applications name only {@link SluiceDriver} or
 * {@link SluiceDataSource}. Each subpackage uses only those before it in this order: {@code support}, {@code types},
 * {@code results}, {@code metadata}, {@code connection}.
 */
@NullMarked
package io.sluice.jdbc;

import org.jspecify.annotations.NullMarked;
