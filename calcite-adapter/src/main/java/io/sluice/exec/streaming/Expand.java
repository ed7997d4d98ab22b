package io.sluice.exec.streaming;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.source.MappedSource;
import io.sluice.exec.source.SlicedSource;
import java.util.List;

/** Each input row once for each projection, as grouping sets need. The projections have the same types. */
public record Expand(Operator input, List<List<Expression>> projections) implements SingleInputOperator {
    @Override
    public List<DataType> types() {
        return projections.getFirst().stream().map(Expression::type).toList();
    }

    @Override
    public String describe() {
        return "Expand " + projections;
    }

    @Override
    public Source open(Execution execution) {
        long values = projections.stream()
                .flatMap(List::stream)
                .mapToLong(SlicedSource::valuesOf)
                .sum();
        return new MappedSource(
                SlicedSource.forComputing(values, execution.open(input), input.types()),
                () -> new Interleaver()::apply);
    }

    /** Keeps the copies of a row together, so that their order does not depend on where batches end. */
    private final class Interleaver {
        private final List<ProjectedBatch> copies = projections.stream()
                .map(projection -> new ProjectedBatch(projection, input.types()))
                .toList();
        private final VectorBatch stacked = new VectorBatch(types());
        private final SelectedBatch interleaved = new SelectedBatch(types());
        private int[] rows = {};

        Batch apply(Batch batch) {
            int size = batch.size();
            stacked.reset(0);
            rows = Scratch.atLeast(rows, size * copies.size());
            for (int copy = 0; copy < copies.size(); copy++) {
                stacked.append(copies.get(copy).over(batch));
                for (int row = 0; row < size; row++) {
                    rows[row * copies.size() + copy] = copy * size + row;
                }
            }
            return interleaved.select(stacked, rows, stacked.size());
        }
    }
}
