package io.sluice.catalog;

import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import java.time.Duration;
import java.time.InstantSource;

/** Runtimes for tests. They have many workers, whatever the machine has. */
public final class Runtimes {
    public static final int WORKERS = 64;

    /** Serves the tests that do not look at what a runtime holds. */
    public static final SluiceRuntime SHARED = new SluiceRuntime(WORKERS, InstantSource.system());

    private Runtimes() {}

    /** A new runtime whose clock is an hour ahead, so that every file is old enough to be cached. */
    public static SluiceRuntime anHourAhead() {
        return new SluiceRuntime(WORKERS, InstantSource.offset(InstantSource.system(), Duration.ofHours(1)));
    }

    public static Execution newExecution(int threads, long memory) {
        return SHARED.newExecution(threads, memory, new Cancellation());
    }
}
