package io.sluice.exec.window;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Search;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.exec.Execution;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.FrameAggregates;
import io.sluice.exec.aggregate.WholeGroups;
import io.sluice.exec.sort.Stretches;
import java.util.List;
import java.util.stream.IntStream;

/** Evaluates a window's calls on a {@link WindowInput} of its partitions. */
final class SortedPartitions {
    private final Execution execution;
    private final Window window;
    private final List<DataType> types;
    private final WindowInput rows;
    private final int size;
    private final Stretches partitions;

    SortedPartitions(Execution execution, Window window, WindowInput rows) {
        this.execution = execution;
        this.window = window;
        this.rows = rows;
        types = window.input().types();
        size = rows.size();
        partitions = Stretches.of(rows, window.partitionKeys());
    }

    /** A result for each of the input's own rows. */
    Vector evaluate(WindowCall call) {
        execution.checkCancelled();
        Vector all = evaluateAll(call);
        if (rows.ownEnd() - rows.ownStart() == size) {
            return all;
        }
        Vector own = Vector.create(all.type());
        own.slice(all, rows.ownStart(), rows.ownEnd());
        return own;
    }

    /** The rows of outlines get results too, which are never used. */
    private Vector evaluateAll(WindowCall call) {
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

    private Vector rank(WindowCall call) {
        LongVector result = new LongVector(call.resultType(types));
        result.reset(size);
        for (int row = 0; row < size; row++) {
            int start = partitions.startOf(row);
            long first = rows.place(start);
            long count = rows.place(partitions.endOf(row)) - first;
            long index = rows.place(row) - first;
            switch (call.function()) {
                case ROW_NUMBER -> result.set(row, index + 1);
                case RANK -> result.set(row, rows.place(rows.peers().startOf(row)) - first + 1);
                case DENSE_RANK -> result.set(row, rows.peersPlace(row) - rows.peersPlace(start) + 1);
                case PERCENT_RANK ->
                    result.setDouble(
                            row,
                            (double) (rows.place(rows.peers().startOf(row)) - first) / (double) Math.max(count - 1, 1));
                case CUME_DIST ->
                    result.setDouble(row, (double) (rows.place(rows.peers().endOf(row)) - first) / (double) count);
                default -> tile((LongVector) rows.column(call.arguments().getFirst()), row, index, count, result);
            }
        }
        return result;
    }

    /** The first {@code count % buckets} buckets take one row more than the others. */
    private static void tile(LongVector bucketCounts, int row, long index, long count, LongVector result) {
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
        if (IntStream.range(rows.ownStart(), rows.ownEnd())
                .anyMatch(row -> starts[row] != partitions.startOf(row) || ends[row] != partitions.endOf(row))) {
            return call.isMergeable()
                    ? FrameAggregates.bySegments(execution, rows.running(call), starts, ends)
                    : FrameAggregates.frameByFrame(execution, call, types, rows, starts, ends);
        }
        int[] groups = partitions.numbers();
        Vector result = Vector.create(call.resultType(types));
        result.gather(
                call.isMergeable()
                        ? rows.running(call).results(groups, partitions.count())
                        : WholeGroups.evaluate(call, types, rows, groups, partitions.count()),
                groups,
                size);
        return result;
    }

    /** For each row, its frame's first row, or the row after its last. The rows of outlines get empty frames. */
    private int[] bounds(Frame.Bound bound, boolean isEnd) {
        int[] bounds = new int[size];
        int past = isEnd ? 1 : 0;
        long offset = Math.clamp(bound.offset(), -size, size);
        for (int row = rows.ownStart(); row < rows.ownEnd(); row++) {
            int first = partitions.startOf(row);
            int end = partitions.endOf(row);
            long place = switch (bound.kind()) {
                case UNBOUNDED -> isEnd ? end : first;
                case ROWS -> row + offset + past;
                case PEERS -> {
                    Stretches peers = rows.peers();
                    yield peers.starts()[Math.clamp(peers.numbers()[row] + offset + past, 0, peers.count())];
                }
                case VALUE -> {
                    SortKey key = window.order().getFirst();
                    Search.Side side = isEnd ? Search.Side.RIGHT : Search.Side.LEFT;
                    yield Search.find(
                            rows.column(bound.keyColumn()), first, end, key, side, rows.column(bound.column()), row);
                }
            };
            bounds[row] = Math.clamp(place, first, end);
        }
        return bounds;
    }
}
