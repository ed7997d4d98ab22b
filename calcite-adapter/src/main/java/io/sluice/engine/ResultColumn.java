package io.sluice.engine;

import io.sluice.column.DataType;

/**
 * A column of a result.
 *
 * @param label the alias, or else the name, spelled as in the file or the query
 * @param schema the schema of the table that the column comes straight from, or ""
 * @param table that table, or ""
 */
public record ResultColumn(String label, DataType type, boolean nullable, String schema, String table) {}
