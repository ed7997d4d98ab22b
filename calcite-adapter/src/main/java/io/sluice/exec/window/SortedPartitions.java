package io.sluice.exec.window;

import static java.util.Objects.requireNonNull;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Search;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.exec.Columns;
import io.sluice.exec.Execution;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.FrameAggregates;
import io.sluice.exec.aggregate.WholeGroups;
import io.sluice.exec.sort.Stretches;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Some whole partitions of a window, in order, on which its calls are evaluated. */
final class SortedPartitions {
    private final Execution execution;
    private final Window window;
    private final List<DataType> types;
    private final Batch rows;
    private final int size;
    private final Stretches partitions;
    private @Nullable Stretches peers;

    SortedPartitions(Execution execution, Window window, Batch rows) {
        this.execution = execution;
        this.window = window;
        this.rows = rows;
        types = window.input().types();
        size = rows.size();
        partitions = Stretches.of(rows, window.partitionKeys());
    }

    Vector evaluate(WindowCall call) {
        execution.checkCancelled();
        return switch (call.function()) {
            case AGGREGATE -> aggregate(requireNonNull(call.aggregate()), call.frame());
            case LAG, LEAD -> new Navigation(call, rows).neighbours(partitions);
            case FIRST_VALUE, LAST_VALUE, NTH_VALUE ->
                new Navigation(call, rows)
                        .inFrames(
                                bounds(call.frame().start(), false),
                                bounds(call.frame().end(), true));
            default -> rank(call);
        };
    }

    private Stretches peers() {
        if (peers == null) {
            peers = Stretches.of(
                    rows,
                    Columns.concat(
                            window.partitionKeys(),
                            window.order().stream().map(SortKey::column).toList()));
        }
        return peers;
    }

    private Vector rank(WindowCall call) {
        LongVector result = new LongVector(call.resultType(types));
        result.reset(size);
        for (int row = 0; row < size; row++) {
            int start = partitions.startOf(row);
            int count = partitions.endOf(row) - start;
            switch (call.function()) {
                case ROW_NUMBER -> result.set(row, row - start + 1L);
                case RANK -> result.set(row, peers().startOf(row) - start + 1L);
                case DENSE_RANK -> result.set(row, peers().numbers()[row] - peers().numbers()[start] + 1L);
                case PERCENT_RANK -> result.setDouble(row, (peers().startOf(row) - start) / Math.max(count - 1.0, 1));
                case CUME_DIST -> result.setDouble(row, (peers().endOf(row) - start) / (double) count);
                default -> tile((LongVector) rows.column(call.arguments().get(0)), row, row - start, count, result);
            }
        }
        return result;
    }

    /** The first {@code count % buckets} buckets take one row more than the others. */
    private static void tile(LongVector bucketCounts, int row, int index, int count, LongVector result) {
        if (bucketCounts.isNull(row)) {
            result.setNull(row);
            return;
        }
        long buckets = Math.min(Navigation.positive(bucketCounts.get(row), WindowFunction.NTILE), count);
        long smaller = count / buckets;
        long inLarger = count % buckets * (smaller + 1);
        result.set(
                row, 1 + (index < inLarger ? index / (smaller + 1) : count % buckets + (index - inLarger) / smaller));
    }

    private Vector aggregate(AggregateCall call, Frame frame) {
        int[] starts = bounds(frame.start(), false);
        int[] ends = bounds(frame.end(), true);
        if (IntStream.range(0, size)
                .anyMatch(row -> starts[row] != partitions.startOf(row) || ends[row] != partitions.endOf(row))) {
            return FrameAggregates.evaluate(execution, call, types, rows, starts, ends);
        }
        Vector result = Vector.create(call.resultType(types));
        result.gather(
                WholeGroups.evaluate(call, types, rows, partitions.numbers(), partitions.count()),
                partitions.numbers(),
                size);
        return result;
    }

    /** For each row, its frame's first row, or the row after its last. */
    private int[] bounds(Frame.Bound bound, boolean isEnd) {
        int[] bounds = new int[size];
        int past = isEnd ? 1 : 0;
        long offset = Math.max(-size, Math.min(size, bound.offset()));
        for (int row = 0; row < size; row++) {
            int first = partitions.startOf(row);
            int end = partitions.endOf(row);
            long place = switch (bound.kind()) {
                case UNBOUNDED -> isEnd ? end : first;
                case ROWS -> row + offset + past;
                case PEERS ->
                    peers().starts()[
                            (int) Math.max(0, Math.min(peers().count(), peers().numbers()[row] + offset + past))];
                case VALUE -> {
                    SortKey key = window.order().get(0);
                    Search.Side side = isEnd ? Search.Side.RIGHT : Search.Side.LEFT;
                    yield Search.find(
                            rows.column(bound.keyColumn()), first, end, key, side, rows.column(bound.column()), row);
                }
            };
            bounds[row] = (int) Math.max(first, Math.min(end, place));
        }
        return bounds;
    }
}
