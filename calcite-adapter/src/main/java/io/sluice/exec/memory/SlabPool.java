package io.sluice.exec.memory;

import java.lang.ref.SoftReference;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;

/**
 * The large arrays that stored runs fill, kept from one query for the next. Allocating them anew has the collector mark
 * the whole heap again and again, and the system hand over fresh pages. They are held softly, so the host can have them.
 */
public final class SlabPool {
    /** Just under a power of two, so that with its header one fills whole regions of the heap. */
    public static final int BYTES = (1 << 22) - 64;

    private final BlockingDeque<SoftReference<byte[]>> idle =
            new LinkedBlockingDeque<>(Math.clamp(MemoryBudget.DEFAULT_LIMIT / 4, BYTES, 1 << 29) / BYTES);

    SlabPool() {}

    /** Returns a slab, which may still hold the bytes of an earlier query. */
    public byte[] take() {
        for (SoftReference<byte[]> kept = idle.pollLast(); kept != null; kept = idle.pollLast()) {
            byte[] slab = kept.get();
            if (slab != null) {
                return slab;
            }
        }
        return new byte[BYTES];
    }

    /** Keeps a slab for reuse. Nothing may point into it any more. */
    public void giveBack(SoftReference<byte[]> slab) {
        var _ = idle.offerLast(slab);
    }
}
