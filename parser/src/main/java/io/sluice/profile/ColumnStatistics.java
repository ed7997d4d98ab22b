package io.sluice.profile;

import io.sluice.scan.BadRows;
import io.sluice.scan.Chunk;
import java.util.List;
import java.util.function.Consumer;

/**
 * Rough figures about a column, from a sample. They may guide a plan but never an answer.
 *
 * @param distinct the distinct values in the whole file
 * @param nullShare the share of rows that are NULL
 * @param min the least value seen: a number as itself, any other as its vector holds it; NaN for text or no value
 */
public record ColumnStatistics(double distinct, double nullShare, double min, double max) {
    /** Samples a file of about that many rows, in a few milliseconds. One entry for each of its columns. */
    public static List<ColumnStatistics> sample(FileProfile profile, long rows) {
        List<ColumnSample> samples =
                profile.columns().stream().map(ColumnSample::new).toList();
        Consumer<Chunk> adding = chunk -> samples.forEach(sample -> sample.add(chunk));
        try (Sampler sampler = new Sampler(profile.input(), profile.layout(), BadRows.SKIP)) {
            sampler.head(adding);
            sampler.spread(adding);
        }
        return samples.stream().map(sample -> sample.estimate(rows)).toList();
    }
}
