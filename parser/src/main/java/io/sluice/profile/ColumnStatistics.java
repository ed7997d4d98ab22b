package io.sluice.profile;

import java.util.List;

/**
 * Rough figures about a column, from a sample. They may guide a plan but never an answer.
 *
 * @param distinct the distinct values in the whole file
 * @param nullShare the share of rows that are NULL
 * @param min the least value seen: a number as itself, any other as its vector holds it; NaN for text or no value
 */
@SuppressWarnings("DoNotCallSuggester")
public record ColumnStatistics(double distinct, double nullShare, double min, double max) {
    /** Samples a file of about that many rows, in a few milliseconds. One entry for each of its columns. */
    public static List<ColumnStatistics> sample(FileProfile profile, long rows) {
        throw new UnsupportedOperationException();
    }
}
