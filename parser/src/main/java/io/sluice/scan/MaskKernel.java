package io.sluice.scan;

/** Turns bytes into {@link StripeMasks}: the only step of a scan that differs with the JVM. An instance serves one thread. */
interface MaskKernel {
    /**
     * Classifies up to a stripe of whole blocks.
     *
     * @param separator an ASCII character
     * @param quote another one
     */
    void classify(byte[] bytes, int from, int blocks, byte separator, byte quote, StripeMasks masks);
}
