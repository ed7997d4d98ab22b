package io.sluice.value;

import org.jspecify.annotations.Nullable;

/**
 * What the evidence says of one column.
 *
 * @param settled whether more rows can change this only by not fitting the format
 * @param textCause why an undeclared column with values is text
 */
public record Inference(
        ColumnFormat format, boolean settled, @Nullable TextCause textCause) {}
