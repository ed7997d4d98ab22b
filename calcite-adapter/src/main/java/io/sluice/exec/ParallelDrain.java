package io.sluice.exec;

import io.sluice.column.Batch;
import io.sluice.exec.memory.TextMeter;
import io.sluice.exec.memory.ThreadQuota;
import io.sluice.exec.task.FirstFailure;
import io.sluice.exec.task.TaskGroup;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Feeds all rows of a source to one sink for each thread. Helper threads join, and leave between morsels, as the
 * {@link ThreadQuota} changes. The calling thread stays to the end.
 */
final class ParallelDrain {
    /**
     * A row's {@linkplain Sink#accept position} has its number within the morsel in these low bits, and the morsel's
     * number above them.
     */
    private static final int POSITION_BITS = 36;

    private final Execution execution;
    private final Source source;
    private final Supplier<? extends Sink> newSink;
    private final ThreadQuota quota;
    private final TaskGroup helpers;
    private final FirstFailure failure = new FirstFailure();
    /** The calling thread, and the helpers that were called for and have not left early. */
    private final AtomicInteger threads = new AtomicInteger(1);

    ParallelDrain(Execution execution, Source source, Supplier<? extends Sink> newSink) {
        this.execution = execution;
        helpers = execution.newTaskGroup();
        this.source = source;
        this.newSink = newSink;
        quota = execution.newQuota(source.parallelism());
    }

    void run() {
        try (quota;
                helpers) {
            addHelpers();
            work(false);
        }
        failure.rethrow();
    }

    private void addHelpers() {
        // Read once: a helper that has just started may raise it before it has measured a whole batch.
        int allowed = quota.threads();
        for (int now = threads.get(); now < allowed; now = threads.get()) {
            if (threads.compareAndSet(now, now + 1)) {
                helpers.fork(() -> work(true));
            }
        }
    }

    /** Takes one thread off the count, if there are too many. */
    private boolean tryLeave() {
        int allowed = quota.threads();
        for (int now = threads.get(); now > allowed; now = threads.get()) {
            if (threads.compareAndSet(now, now - 1)) {
                return true;
            }
        }
        return false;
    }

    private void work(boolean helper) {
        TextMeter text = new TextMeter();
        if (quota.isElastic()) {
            text.measure(() -> work(helper, text));
        } else {
            work(helper, text);
        }
    }

    private void work(boolean helper, TextMeter text) {
        long morsel = Long.MAX_VALUE;
        try {
            Sink sink = newSink.get();
            MorselCursor cursor = source.newCursor();
            while (!failure.exists() && !(helper && tryLeave()) && (morsel = cursor.claim()) != MorselCursor.END) {
                feed(cursor, morsel << POSITION_BITS, sink, text);
            }
            morsel = Long.MAX_VALUE;
            if (!failure.exists()) {
                sink.finish();
            }
        } catch (RuntimeException | Error e) {
            failure.offer(morsel, e);
        }
    }

    private void feed(MorselCursor cursor, long firstPosition, Sink sink, TextMeter text) {
        long position = firstPosition;
        for (Batch batch = cursor.next(); batch != null; batch = cursor.next()) {
            // The sink may take long over a very large batch, and other threads should stop before they read more.
            report(cursor, sink, text);
            sink.accept(batch, position);
            position += batch.size();
            checkpoint(cursor, sink, text);
        }
        checkpoint(cursor, sink, text);
    }

    private void checkpoint(MorselCursor cursor, Sink sink, TextMeter text) {
        execution.checkCancelled();
        report(cursor, sink, text);
        addHelpers();
    }

    private void report(MorselCursor cursor, Sink sink, TextMeter text) {
        if (quota.isElastic()) {
            quota.report(cursor.bufferBytes() + sink.bufferBytes() + text.bytes());
        }
    }
}
