package io.sluice.value.inference;

import io.sluice.value.format.ColumnFormat;
import io.sluice.value.format.TextCause;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence says of one column.
 *
 * @param settled whether more rows can change this only by not fitting the format
 * @param textCause why an undeclared column with values is text
 */
public record InferredType(
        ColumnFormat format, boolean settled, @Nullable TextCause textCause) {}
