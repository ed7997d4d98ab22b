package io.sluice.scan;

import java.util.Arrays;

/**
 * The bit masks of one stripe, which is a run of 64-byte blocks. Each block has one long of each kind, with a bit for
 * each byte and the first byte lowest.
 */
final class StripeMasks {
    static final int BLOCK = 64;
    /** The blocks in a stripe: few enough that its bytes and masks stay in the first-level cache from step to step. */
    static final int STRIPE_BLOCKS = 128;

    private static final long[] EMPTY = new long[STRIPE_BLOCKS];

    /** Separators and line ends. */
    final long[] boundaries = new long[STRIPE_BLOCKS];
    /** CR and LF. */
    final long[] lineEnds = new long[STRIPE_BLOCKS];

    final long[] quotes = new long[STRIPE_BLOCKS];
    /** Bytes outside ASCII. */
    final long[] high = new long[STRIPE_BLOCKS];

    /** The first block in a range that has any bit set, or the range's end. */
    static int firstWithAny(long[] masks, int from, int to) {
        int found = Arrays.mismatch(masks, from, to, EMPTY, from, to);
        return found < 0 ? to : from + found;
    }
}
