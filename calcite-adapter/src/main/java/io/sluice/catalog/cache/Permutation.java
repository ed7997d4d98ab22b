package io.sluice.catalog.cache;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.OrderedReader;
import io.sluice.exec.Source;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.sort.Sort;
import io.sluice.exec.source.TaskSource;
import io.sluice.exec.streaming.Project;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Sorts the rows of a cached column, with the operator that queries use: on all threads, and open to cancellation. */
final class Permutation implements Operator {
    /** A column of fewer chunks is scanned in no time. */
    private static final int FEWEST_CHUNKS = 4;

    /** What sorting takes for each row, beside a copy of its value. */
    private static final int SORT_BYTES_PER_ROW = 32;

    private final Chunks chunks;
    private final @Nullable Segment[] byChunk;
    private final List<Segment> segments;

    Permutation(Chunks chunks, @Nullable Segment[] byChunk) {
        this.chunks = chunks;
        this.byChunk = byChunk;
        segments = ColumnOrder.present(byChunk);
    }

    long bytes() {
        return chunks.rows() * Integer.BYTES;
    }

    /**
     * Returns false if the values repeat so much that a search would find many rows, or if sorting would evict
     * something.
     */
    boolean isWorthMaking(long freeBytes) {
        return segments.size() >= FEWEST_CHUNKS
                && chunks.rows() <= ColumnOrder.MOST_ROWS
                && 2
                                * segments.stream()
                                        .filter(DictionarySegment.class::isInstance)
                                        .count()
                        < segments.size()
                && segments.stream().mapToLong(Segment::bytes).sum() + chunks.rows() * SORT_BYTES_PER_ROW <= freeBytes;
    }

    /** The rows by ascending value, with the NULLs last. */
    int[] make(Execution execution) {
        int[] rows = new int[(int) chunks.rows()];
        try (Execution part = execution.newPart();
                OrderedReader sorted = new OrderedReader(
                        part, Project.columns(new Sort(this, List.of(SortKey.ascending(0))), List.of(1)))) {
            int filled = 0;
            for (Batch batch = sorted.next(); batch != null; batch = sorted.next()) {
                long[] numbers = ((LongVector) batch.column(0)).values();
                for (int row = 0; row < batch.size(); row++) {
                    rows[filled++] = (int) numbers[row];
                }
            }
        }
        return rows;
    }

    /** Each value, and the number of its row. */
    @Override
    public List<DataType> types() {
        return List.of(segments.getFirst().bounds.type(), DataType.BIGINT);
    }

    @Override
    public List<Operator> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "Cached column";
    }

    @Override
    public Source open(Execution execution) {
        return new TaskSource(chunks.count(), types(), this::newProducer, () -> {});
    }

    private IntFunction<Batch> newProducer() {
        Vector values = Vector.create(types().getFirst());
        PositionedBatch numbered = new PositionedBatch();
        return chunk -> {
            Segment segment = byChunk[chunk];
            if (segment != null) {
                segment.read(null, segment.size, values);
            }
            return numbered.over(new VectorBatch(chunks.size(chunk), values), chunks.firstRow(chunk));
        };
    }
}
