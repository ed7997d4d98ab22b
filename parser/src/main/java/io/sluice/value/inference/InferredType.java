package io.sluice.value.inference;

import io.sluice.value.format.ColumnFormat;
import io.sluice.value.format.TextCause;
import org.jspecify.annotations.Nullable;

/**
 * The format that was chosen for a column, and how certain that choice is.
 *
 * @param settled whether any further row that would change the choice is sure to be a misfit of the format
 * @param textCause why an undeclared column with values is text
 */
public record InferredType(
        ColumnFormat format, boolean settled, @Nullable TextCause textCause) {}
