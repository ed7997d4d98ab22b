package io.sluice.exec;

import io.sluice.column.Batch;
import io.sluice.column.VectorBatch;
import io.sluice.exec.task.CancellationScope;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The rows of a whole plan, for the thread that reads the result. It owns the run, and any thread may close it. */
public final class ResultStream implements AutoCloseable {
    private final Execution execution;
    private final OrderedReader reader;
    private final ReentrantLock reading = new ReentrantLock();
    private boolean ended;

    /** Runs the plan up to where it can stream. The run is closed if that fails. */
    public ResultStream(Execution execution, Operator plan) {
        this.execution = execution;
        execution.permit().begin();
        try {
            reader = CancellationScope.call(execution::checkCancelled, () -> new OrderedReader(execution, plan));
        } catch (RuntimeException | Error e) {
            execution.close();
            throw e;
        } finally {
            execution.permit().end();
        }
    }

    /**
     * The next batch, with all its columns produced so that reading it cannot fail, or null at the end. It lasts until
     * the next call, even if the stream is closed.
     */
    public @Nullable Batch next() {
        reading.lock();
        try {
            Batch batch = ended ? null : CancellationScope.call(execution::checkCancelled, this::produceNext);
            if (batch == null) {
                ended = true;
                execution.close();
            }
            return batch;
        } catch (RuntimeException | Error e) {
            execution.close();
            throw e;
        } finally {
            reading.unlock();
        }
    }

    @Override
    public void close() {
        execution.stop();
        reading.lock();
        try {
            execution.close();
        } finally {
            reading.unlock();
        }
    }

    private @Nullable Batch produceNext() {
        Batch batch = reader.next();
        return batch == null ? null : VectorBatch.viewOf(batch);
    }
}
