package io.sluice.plan.parse;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Calcite takes kilobytes of stack for each level of a statement, which is more than a host's threads may have. */
public final class DeepStack {
    /** A statement of no more tokens fits any stack. */
    static final int SHALLOW_TOKENS = 100;

    private static final long BYTES = 64L << 20;

    private DeepStack() {}

    /** Does the work, on a thread of its own if it may be deep. */
    public static <T> T run(boolean mayBeDeep, Supplier<T> work) {
        if (!mayBeDeep) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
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
