package io.sluice.scan;

/**
 * Finds the separators, line ends, quotes and non-ASCII bytes of a stripe, as {@link StripeMasks}. This is the only
 * step of a scan whose code depends on the JVM. An instance serves one thread.
 */
interface MaskKernel {
    /**
     * Classifies up to a stripe of whole blocks.
     *
     * @param separator an ASCII character
     * @param quote an ASCII character
     */
    void classify(byte[] bytes, int from, int blocks, byte separator, byte quote, StripeMasks masks);
}
