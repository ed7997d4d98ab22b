package io.sluice.exec;

import io.sluice.column.Batch;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.memory.ThreadQuota;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Source} for one thread. It may pause after any batch without holding up other threads. */
public interface MorselCursor {
    /** What {@link #claim} returns when all morsels are taken. */
    long END = -1;

    /** About what a thread holds for reading an ordinary file. */
    long USUAL_BUFFER_BYTES = MemoryBudget.BYTES_PER_THREAD;

    /** About what one value of a batch takes, apart from the bytes of a long string. */
    long BYTES_PER_VALUE = 16;

    /**
     * Takes the next morsel that no cursor has taken, and returns its number or {@link #END}. The first call of
     * {@link #next} must follow at once and without fail, since the next morsel of a scan waits for it.
     */
    long claim();

    /** The claimed morsel's next batch, never an empty one, or null at the morsel's end. */
    @Nullable
    Batch next();

    /**
     * About how much memory this cursor and those beneath it hold for their own work. The {@link ThreadQuota} gives a
     * job fewer threads if each needs much.
     */
    default long bufferBytes() {
        return USUAL_BUFFER_BYTES;
    }
}
