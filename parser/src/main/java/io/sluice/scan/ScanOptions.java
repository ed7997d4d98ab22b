package io.sluice.scan;

/**
 * How to run one scan.
 *
 * @param countLines whether {@link Chunk#lines} is needed
 * @param chunkBytes the size of a chunk, or 0 to fit it to the rows and the processor's cache
 */
public record ScanOptions(BadRows badRows, boolean countLines, int chunkBytes) {
    public static final ScanOptions DEFAULT = new ScanOptions(BadRows.ERROR, false, 0);
}
