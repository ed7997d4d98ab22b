package io.sluice.exec.window;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.sort.Stretches;
import io.sluice.exec.spill.Run;
import io.sluice.exec.spill.RunStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes and stores outlines. An outline summarizes a stretch of a partition, so that window functions can be evaluated
 * on other rows without reading it. It keeps only the rows within {@link Reach} of the stretch's two ends. Each kept
 * row also carries the count and the aggregate states of the rows left out after it, which are called hidden. Two
 * neighbouring outlines merge into one, so an outline of any number of rows is small.
 */
final class Outlines implements AutoCloseable {
    /** A thread works with two outlines, each as it is stored, as it is read, and joined to a piece. */
    private static final int WORKING_COPIES = 6;
    /** This much is not reserved, since the budget leaves a margin. */
    private static final int UNCOUNTED_BYTES = 1 << 20;

    private final Execution execution;
    private final Window window;
    private final OutlineColumns layout;
    private final RunStore store;
    private final MemoryBudget.Reservation reservation;
    private long largestBytes;

    Outlines(Execution execution, Window window, OutlineColumns layout) {
        this.layout = layout;
        this.execution = execution;
        this.window = window;
        reservation = execution.memory().newReservation();
        store = new RunStore(execution, layout.types(), true);
    }

    /** Stores the outline of some rows of one partition. */
    Run add(WindowInput rows, Reach reach) {
        int[] kept = rowsInReach(rows, reach).stream().toArray();
        int[] standIns = new int[rows.size()];
        LongVector hiddenRows = new LongVector(DataType.BIGINT);
        LongVector hiddenPeers = new LongVector(DataType.BIGINT);
        hiddenRows.reset(kept.length);
        hiddenPeers.reset(kept.length);
        int[] peers = rows.peers().numbers();
        for (int index = 0; index < kept.length; index++) {
            int row = kept[index];
            // The last row is always kept, and hides nothing.
            boolean last = index + 1 == kept.length;
            int next = last ? row + 1 : kept[index + 1];
            Arrays.fill(standIns, row, next, index);
            hiddenRows.set(index, rows.place(next) - rows.place(row) - 1);
            hiddenPeers.set(
                    index, last || peers[row] == peers[next] ? 0 : rows.peersPlace(next) - rows.peersPlace(row) - 1);
        }
        List<Vector> columns =
                new ArrayList<>(List.of(Vector.create(window.input().types())));
        for (int column = 0; column < columns.size(); column++) {
            Vector gathered = Vector.create(columns.get(column).type());
            rows.gather(column, kept, kept.length, gathered);
            // A copy knows the size of its strings.
            columns.get(column).append(gathered);
        }
        columns.addAll(List.of(hiddenRows, hiddenPeers));
        layout.aggregates().forEach(call -> columns.addAll(rows.running(call).states(standIns, kept.length)));
        VectorBatch outline = new VectorBatch(kept.length, columns.toArray(Vector[]::new));
        reserveFor(outline);
        return store.add(outline, Scratch.ascending(new int[0], kept.length), new int[] {0, kept.length});
    }

    /** The outline of two neighbouring stretches, either of which may be missing. */
    @Nullable
    Run join(@Nullable Run first, @Nullable Run second, Reach reach) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        return add(
                new WindowInput(
                        window,
                        layout,
                        read(first),
                        new VectorBatch(window.input().types()),
                        0,
                        read(second)),
                reach);
    }

    Batch read(@Nullable Run outline) {
        return outline == null ? WindowInput.NOTHING : store.newReader().read(outline, 0);
    }

    @Override
    public synchronized void close() {
        reservation.release();
        store.close();
    }

    /** Reserves memory for as many threads as can work with the outlines at once, and returns their number. */
    synchronized int reserveForThreads() {
        reservation.release();
        int threads = execution.threadsReserving(WORKING_COPIES * largestBytes);
        reserve(threads);
        return threads;
    }

    private synchronized void reserveFor(VectorBatch outline) {
        largestBytes = Math.max(largestBytes, outline.usedBytes());
        reserve(1);
    }

    private void reserve(int threads) {
        reservation.resize(
                Math.max(0, WORKING_COPIES * largestBytes - UNCOUNTED_BYTES) * threads,
                "the rows within the offsets of " + window.calls());
    }

    private BitSet rowsInReach(WindowInput rows, Reach reach) {
        BitSet kept = new BitSet();
        keepInReach(rows, reach, row -> true, kept);
        for (WindowCall call : window.calls()) {
            if (call.ignoreNulls()) {
                Vector values = rows.column(call.arguments().getFirst());
                keepInReach(rows, reach, row -> !values.isNull(row), kept);
            }
        }
        return kept;
    }

    private static void keepInReach(WindowInput rows, Reach reach, IntPredicate counts, BitSet kept) {
        // One more row is kept, because the last of the leading rows also carries the hidden ones.
        keepAround(0, reach.ahead() + 1, rows.size(), counts, kept);
        keepAround(rows.size(), reach.behind(), rows.size(), counts, kept);
        Stretches peers = rows.peers();
        for (int sets = 1; sets <= Math.min(reach.peers() + 1, peers.count()); sets++) {
            keepAround(peers.starts()[sets], reach.steps(), rows.size(), counts, kept);
            keepAround(peers.starts()[peers.count() - sets], reach.steps(), rows.size(), counts, kept);
        }
    }

    /** Keeps that many rows that count on either side of the place before a row. */
    private static void keepAround(int place, int wanted, int size, IntPredicate counts, BitSet kept) {
        for (int direction : new int[] {-1, 1}) {
            int left = wanted;
            for (int row = direction < 0 ? place - 1 : place; row >= 0 && row < size && left > 0; row += direction) {
                if (counts.test(row)) {
                    kept.set(row);
                    left--;
                }
            }
        }
    }
}
