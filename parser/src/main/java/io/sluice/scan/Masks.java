package io.sluice.scan;

/** What a {@link MaskKernel} found in one stripe: for each 64-byte block, one bit a byte, first byte lowest. */
final class Masks {
    static final int BLOCK = 64;
    /** Few enough that a stripe's bytes and masks stay in the first-level cache from step to step. */
    static final int STRIPE_BLOCKS = 128;

    /** Separators and line ends. */
    final long[] boundaries = new long[STRIPE_BLOCKS];
    /** CR and LF. */
    final long[] lineEnds = new long[STRIPE_BLOCKS];

    final long[] quotes = new long[STRIPE_BLOCKS];
    /** Bytes outside ASCII. */
    final long[] high = new long[STRIPE_BLOCKS];
}
