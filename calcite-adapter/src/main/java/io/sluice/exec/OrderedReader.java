package io.sluice.exec;

import static java.util.Objects.requireNonNull;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.exec.memory.TextMeter;
import io.sluice.exec.memory.ThreadQuota;
import io.sluice.exec.task.FirstFailure;
import io.sluice.exec.task.TaskGroup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a source in row order on one thread while helpers work ahead of it, by a bounded amount. A helper that gets too
 * far ahead returns its thread to the pool, so a result that is read slowly, or abandoned, holds up no other query.
 */
public final class OrderedReader implements AutoCloseable {
    /** The copied batches that may wait for the reader, for each thread. */
    private static final int BATCHES_AHEAD = 4;

    /** More may wait while they are this small together, so that a helper can finish a whole piece of a sort. */
    private static final long BYTES_AHEAD = 2 << 20;

    private final Execution execution;
    private final Source source;
    private final List<DataType> types;
    private final ThreadQuota quota;
    private final long bytesAheadPerLane;
    /** Helpers stop when this much waits, however few the batches are. */
    private final long mostBytesAhead;

    private final TaskGroup tasks;

    /** The most memory that a copied batch has taken. An update that is lost in a race does no harm. */
    private volatile long largestCopy;

    // All below is guarded by this.
    private final Map<Long, Morsel> morsels = new HashMap<>();
    private final List<Lane> lanes = new ArrayList<>();
    private final Deque<VectorBatch> spareBatches = new ArrayDeque<>();
    private long current;
    private int waitingBatches;
    private long waitingBytes;
    private int helpers;
    private boolean exhausted;
    private boolean closed;
    private @Nullable Throwable claimFailure;

    // These belong to the reading thread.
    private @Nullable VectorBatch lentBatch;
    /** The lane that made the last batch handed out. That batch is no copy, so the lane must wait until it is read. */
    private @Nullable Lane lentLane;

    /** The copied output of one morsel. */
    private static final class Morsel {
        final Deque<VectorBatch> batches = new ArrayDeque<>();
        boolean complete;

        @Nullable
        Throwable failure;
    }

    /** A cursor that any thread may advance, but only one at a time. */
    private static final class Lane {
        @Nullable
        MorselCursor cursor;
        /** The morsel that it is part-way through, or END. */
        long morsel = MorselCursor.END;

        boolean busy;

        final TextMeter text = new TextMeter();
    }

    /** Opens an operator and reads its rows. */
    public OrderedReader(Execution execution, Operator operator) {
        this(execution, execution.open(operator), operator.types());
    }

    /** Reads a source that is open already. Closing the reader closes the source. */
    public OrderedReader(Execution execution, Source source, List<DataType> types) {
        this.execution = execution;
        tasks = execution.newTaskGroup();
        this.source = source;
        this.types = types;
        quota = execution.newQuota(source.parallelism());
        bytesAheadPerLane = Math.min(BYTES_AHEAD, execution.memory().limit() / 256);
        mostBytesAhead = Math.max(2 * BYTES_AHEAD, execution.memory().limit() / 4);
        execution.onClose(this::close);
    }

    /** The next batch, or null at the end. It lasts until the next call. */
    public @Nullable Batch next() {
        takeBack();
        while (true) {
            execution.checkCancelled();
            Lane lane;
            synchronized (this) {
                Morsel morsel = morsels.get(current);
                if (morsel != null && !morsel.batches.isEmpty()) {
                    lentBatch = morsel.batches.remove();
                    waitingBatches--;
                    waitingBytes -= weight(lentBatch);
                    recruit();
                    return lentBatch;
                }
                if (morsel != null && morsel.complete) {
                    if (morsel.failure != null) {
                        throw FirstFailure.unchecked(morsel.failure);
                    }
                    morsels.remove(current++);
                    continue;
                }
                if (morsel == null && exhausted && lanes.stream().noneMatch(other -> other.busy)) {
                    if (claimFailure != null) {
                        throw FirstFailure.unchecked(claimFailure);
                    }
                    lanes.clear();
                    spareBatches.clear();
                    quota.close();
                    return null;
                }
                lane = takeLane();
                if (lane == null) {
                    await();
                    continue;
                }
                recruit();
            }
            Batch batch = step(lane, true);
            if (batch != null) {
                lentLane = lane;
                return batch;
            }
        }
    }

    /** Waits for the helpers to finish their batches, and closes the source. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        tasks.close();
        quota.close();
        source.close();
    }

    private synchronized void takeBack() {
        if (lentBatch != null) {
            // A batch keeps its arrays, so it is reused only if it is small. Otherwise one very long row would leave it
            // large for good.
            if (lentBatch.retainedBytes() <= mostBytesAhead / BATCHES_AHEAD) {
                spareBatches.push(lentBatch);
            }
            lentBatch = null;
        }
        if (lentLane != null) {
            lentLane.busy = false;
            lentLane = null;
        }
    }

    /** Calls for helpers, but not during the first morsel, which is all that a first page of rows needs. */
    private void recruit() {
        while (current > 0 && helpers < quota.threads() - 1 && !exhausted && hasRoom()) {
            helpers++;
            tasks.fork(this::help);
        }
    }

    private void help() {
        for (Lane lane = takeLaneOrRetire(); lane != null; lane = takeLaneOrRetire()) {
            Lane taken = lane;
            taken.text.measure(() -> step(taken, false));
        }
    }

    private synchronized @Nullable Lane takeLaneOrRetire() {
        Lane lane = closed ? null : takeLane();
        helpers -= lane == null ? 1 : 0;
        return lane;
    }

    /** A reused batch may have few rows but still hold the large arrays of its last use. */
    private static long weight(VectorBatch batch) {
        return Math.max(batch.usedBytes(), BYTES_AHEAD / 32);
    }

    private boolean hasRoom() {
        int maxLanes = quota.threads();
        return (waitingBatches < BATCHES_AHEAD * maxLanes || waitingBytes < bytesAheadPerLane * maxLanes)
                && waitingBytes < mostBytesAhead
                && morsels.size() < 16 * BATCHES_AHEAD * maxLanes;
    }

    /** Takes the idle lane with the earliest morsel. Returns null if there is none, or no room for its output. */
    private @Nullable Lane takeLane() {
        Lane best = null;
        for (Lane lane : lanes) {
            // Unsigned, so that a lane between morsels comes last.
            if (!lane.busy && (best == null || Long.compareUnsigned(lane.morsel, best.morsel) < 0)) {
                best = lane;
            }
        }
        if (best == null && lanes.size() < quota.threads()) {
            best = new Lane();
            lanes.add(best);
        }
        if (best == null || (best.morsel == MorselCursor.END && exhausted)) {
            return null;
        }
        boolean awaited = best.morsel == current
                && requireNonNull(morsels.get(current)).batches.isEmpty();
        if (!awaited && !hasRoom()) {
            return null;
        }
        best.busy = true;
        return best;
    }

    /**
     * Drives a lane for one batch. If the reading thread does so for the current morsel, the batch is returned as it
     * is, and the lane stays busy. Any other batch is copied and queued.
     */
    private @Nullable Batch step(Lane lane, boolean reading) {
        try {
            if (lane.cursor == null) {
                lane.cursor = source.newCursor();
            }
            if (lane.morsel == MorselCursor.END && !begin(lane, lane.cursor.claim())) {
                return null;
            }
            Batch batch = lane.cursor.next();
            if (batch == null) {
                report(lane, reading);
                end(lane, null);
            } else if (reading && isAwaited(lane)) {
                return batch;
            } else {
                VectorBatch copy = spareBatch();
                copy.append(batch);
                largestCopy = Math.max(largestCopy, copy.retainedBytes());
                report(lane, reading);
                enqueue(lane, copy);
            }
        } catch (RuntimeException | Error e) {
            end(lane, e);
        }
        return null;
    }

    /**
     * Tells the quota the memory that a lane uses: its cursor, the copy that it is making, and the copies that wait.
     * Only helpers report. The reading thread converts columns later, so it would report too little.
     */
    private void report(Lane lane, boolean reading) {
        if (quota.isElastic() && !reading) {
            long cursor = requireNonNull(lane.cursor).bufferBytes() + lane.text.bytes();
            long copy = largestCopy > 0 ? largestCopy : cursor / 2;
            quota.report(cursor + copy + Math.max(BATCHES_AHEAD * copy, bytesAheadPerLane));
        }
    }

    private synchronized boolean begin(Lane lane, long morsel) {
        if (morsel == MorselCursor.END) {
            exhausted = true;
            rest(lane);
            return false;
        }
        lane.morsel = morsel;
        morsels.put(morsel, new Morsel());
        return true;
    }

    private synchronized boolean isAwaited(Lane lane) {
        return lane.morsel == current
                && requireNonNull(morsels.get(current)).batches.isEmpty();
    }

    private synchronized VectorBatch spareBatch() {
        VectorBatch batch = spareBatches.isEmpty() ? new VectorBatch(types) : spareBatches.pop();
        batch.reset(0);
        return batch;
    }

    private synchronized void enqueue(Lane lane, VectorBatch batch) {
        requireNonNull(morsels.get(lane.morsel)).batches.add(batch);
        waitingBatches++;
        waitingBytes += weight(batch);
        rest(lane);
    }

    private synchronized void end(Lane lane, @Nullable Throwable failure) {
        Morsel morsel = morsels.get(lane.morsel);
        if (morsel != null) {
            morsel.complete = true;
            morsel.failure = failure;
        } else {
            claimFailure = failure;
        }
        exhausted |= failure != null;
        lane.morsel = MorselCursor.END;
        if (lanes.size() > quota.threads()) {
            lanes.remove(lane);
        }
        rest(lane);
    }

    private void rest(Lane lane) {
        lane.busy = false;
        notifyAll();
    }

    /** Waits for a helper, but not so long that a cancellation goes unseen. The caller looks again in any case. */
    @SuppressWarnings("WaitNotInLoop")
    private void await() {
        try {
            wait(20);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
