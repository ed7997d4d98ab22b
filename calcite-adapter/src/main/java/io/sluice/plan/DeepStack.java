package io.sluice.plan;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.sluice.exec.task.Cancellation;
import io.sluice.exec.task.CancellationScope;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Planning takes a kilobyte of stack for each level of a statement, which can be more than a host's threads have. */
final class DeepStack {
    private static final long BYTES = 16L << 20;

    private DeepStack() {}

    /** Does the work on a thread of its own, and waits for it. */
    static <T> T run(Cancellation cancellation, Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(() -> CancellationScope.call(cancellation::check, work));
        Thread thread = new Thread(null, task, "sluice-planner", BYTES, false);
        thread.setDaemon(true);
        thread.start();
        try {
            return requireNonNull(Uninterruptibles.getUninterruptibly(task));
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new IllegalStateException(e);
        }
    }
}
