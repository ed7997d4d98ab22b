package io.sluice.exec.task;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets an expression find out whether the statement that its thread works for should stop. Operators check once a
 * batch, but one pattern can take minutes on one batch, or on one value.
 */
public final class CancellationScope {
    /** Work of up to this many steps, such as bytes compared, may go without a check. */
    public static final int UNCHECKED_STEPS = 1 << 16;

    private static final ScopedValue<Runnable> CHECK = ScopedValue.newInstance();

    private CancellationScope() {}

    /** Does some work, during which {@link #check} runs the given check. */
    public static <T extends @Nullable Object> T call(Runnable check, Supplier<T> work) {
        return ScopedValue.where(CHECK, check).call(work::get);
    }

    /** A task for another thread, which takes this thread's check along. */
    public static Runnable inheritedBy(Runnable task) {
        if (!CHECK.isBound()) {
            return task;
        }
        ScopedValue.Carrier scope = ScopedValue.where(CHECK, CHECK.get());
        return () -> scope.run(task);
    }

    /** Throws if the statement should stop. Outside any statement it does nothing. */
    public static void check() {
        if (CHECK.isBound()) {
            CHECK.get().run();
        }
    }

    /** Adds to a loop's count of steps since its last check, checks if that is due, and returns the new count. */
    public static int afterSteps(int unchecked, int steps) {
        if (steps < UNCHECKED_STEPS - unchecked) {
            return unchecked + steps;
        }
        check();
        return 0;
    }
}
