package io.sluice.exec.window;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.RunningCall;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.sort.Stretches;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sorted rows that a window's calls see: either whole partitions, or a piece of one between {@linkplain Outlines
 * outlines} of the rest of it.
 */
final class WindowInput implements Batch {
    static final Batch NOTHING = new VectorBatch(0);

    private final Window window;
    private final OutlineColumns layout;
    private final List<DataType> types;
    private final Batch before;
    private final Batch own;
    private final long position;
    private final Batch after;
    private final int size;
    private final @Nullable Vector[] joined;
    private final long @Nullable [] hiddenRows;
    private final long @Nullable [] hiddenPeers;
    private @Nullable Stretches peers;

    /** {@code position} numbers the first row of {@code own}, and is past that of every earlier row of the partition. */
    WindowInput(Window window, OutlineColumns layout, Batch before, Batch own, long position, Batch after) {
        this.window = window;
        this.layout = layout;
        this.before = before;
        this.own = own;
        this.position = position;
        this.after = after;
        types = window.input().types();
        size = before.size() + own.size() + after.size();
        joined = new Vector[types.size()];
        hiddenRows = runningTotals(layout.hiddenRows());
        hiddenPeers = runningTotals(layout.hiddenPeers());
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int width() {
        return types.size();
    }

    @Override
    public Vector column(int column) {
        if (size == own.size()) {
            return own.column(column);
        }
        Vector vector = joined[column];
        if (vector == null) {
            vector = Vector.create(types.get(column));
            vector.reserve(size);
            for (Batch part : List.of(before, own, after)) {
                if (part.size() > 0) {
                    vector.append(part.column(column));
                }
            }
            joined[column] = vector;
        }
        return vector;
    }

    @Override
    public void gather(int column, int[] rows, int count, Vector target) {
        if (size == own.size()) {
            own.gather(column, rows, count, target);
        } else {
            target.gather(column(column), rows, count);
        }
    }

    /** The first row that is not part of an outline. */
    int ownStart() {
        return before.size();
    }

    int ownEnd() {
        return before.size() + own.size();
    }

    /** The number that a row, or the end, would have if no row were hidden. */
    long place(int row) {
        return hiddenRows == null ? row : row + hiddenRows[row];
    }

    /** The number that a row's set of peers would have if no row were hidden. */
    long peersPlace(int row) {
        return peers().numbers()[row] + (hiddenPeers == null ? 0 : hiddenPeers[row]);
    }

    Stretches peers() {
        if (peers == null) {
            peers = Stretches.of(
                    this,
                    ColumnLists.concat(
                            window.partitionKeys(),
                            window.order().stream().map(SortKey::column).toList()));
        }
        return peers;
    }

    /** One of the window's mergeable aggregates over these rows, hidden ones included. */
    RunningCall running(AggregateCall call) {
        return new RunningCall(call, types, before, own, position, after, layout.state(call));
    }

    /** For each row and for the end, the sum of a column of the outlines before it. Null if there are none. */
    private long @Nullable [] runningTotals(int column) {
        if (size == own.size()) {
            return null;
        }
        long[] totals = new long[size + 1];
        int start = ownStart();
        int end = ownEnd();
        for (int row = 0; row < size; row++) {
            totals[row + 1] = totals[row];
            if (row < start) {
                totals[row + 1] += ((LongVector) before.column(column)).get(row);
            } else if (row >= end) {
                totals[row + 1] += ((LongVector) after.column(column)).get(row - end);
            }
        }
        return totals;
    }
}
