package io.sluice.scan;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel on the Vector API. {@link ScanKernel} loads it by name, and only where the module is present. */
final class VectorMaskKernel implements MaskKernel {
    /** The processor's own vector width, up to one block. Any other width would be emulated slowly. */
    private static final VectorSpecies<Byte> SPECIES = ByteVector.SPECIES_PREFERRED.length() > StripeMasks.BLOCK
            ? ByteVector.SPECIES_512
            : ByteVector.SPECIES_PREFERRED;

    private static final int LANES = SPECIES.length();

    /** The bytes that one instruction compares. */
    static int lanes() {
        return LANES;
    }

    @Override
    public void classify(byte[] bytes, int from, int blocks, byte separator, byte quote, StripeMasks masks) {
        for (int block = 0; block < blocks; block++) {
            long separators = 0;
            long lineEnds = 0;
            long quotes = 0;
            long high = 0;
            for (int lane = 0; lane < StripeMasks.BLOCK; lane += LANES) {
                ByteVector vector = ByteVector.fromArray(SPECIES, bytes, from + block * StripeMasks.BLOCK + lane);
                separators |= vector.eq(separator).toLong() << lane;
                lineEnds |= vector.eq((byte) '\n').or(vector.eq((byte) '\r')).toLong() << lane;
                quotes |= vector.eq(quote).toLong() << lane;
                high |= vector.lt((byte) 0).toLong() << lane;
            }
            masks.boundaries[block] = separators | lineEnds;
            masks.lineEnds[block] = lineEnds;
            masks.quotes[block] = quotes;
            masks.high[block] = high;
        }
    }
}
