package io.sluice.exec.spill;

import io.sluice.exec.memory.MemoryBudget;
import java.lang.ref.SoftReference;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;

/**
 * The large arrays that stored runs fill, kept from one query for the next. Allocating them anew has the collector mark
 * the whole heap again and again, and the system hand over fresh pages. They are held softly, so the host can have them.
 */
final class Slabs {
    /** Just under a power of two, so that with its header one fills whole regions of the heap. */
    static final int BYTES = (1 << 22) - 64;

    private static final BlockingDeque<SoftReference<byte[]>> IDLE =
            new LinkedBlockingDeque<>(Math.clamp(MemoryBudget.DEFAULT_LIMIT / 4, BYTES, 1 << 29) / BYTES);

    private Slabs() {}

    /** Returns a slab, which may still hold the bytes of an earlier query. */
    static byte[] take() {
        for (SoftReference<byte[]> idle = IDLE.pollLast(); idle != null; idle = IDLE.pollLast()) {
            byte[] slab = idle.get();
            if (slab != null) {
                return slab;
            }
        }
        return new byte[BYTES];
    }

    /** Keeps a slab for reuse. Nothing may point into it any more. */
    static void giveBack(SoftReference<byte[]> slab) {
        var _ = IDLE.offerLast(slab);
    }
}
