package io.sluice.scan;

import io.sluice.column.Bytes;

/** The kernel for JVMs without the Vector API. */
final class PortableMaskKernel implements MaskKernel {
    @Override
    public void classify(byte[] bytes, int from, int blocks, byte separator, byte quote, Masks masks) {
        for (int block = 0; block < blocks; block++) {
            long s = 0, l = 0, q = 0, h = 0;
            for (int i = 0; i < 64; i += 8) {
                long w = Bytes.getLong(bytes, from + block * 64 + i);
                s |= gather(Bytes.zeroBytes(w ^ separator * Bytes.ONES)) << i;
                q |= gather(Bytes.zeroBytes(w ^ quote * Bytes.ONES)) << i;
                l |= gather(Bytes.zeroBytes(w ^ '\n' * Bytes.ONES) | Bytes.zeroBytes(w ^ '\r' * Bytes.ONES)) << i;
                h |= gather(w & Bytes.HIGH_BITS) << i;
            }
            masks.boundaries[block] = s | l;
            masks.lineEnds[block] = l;
            masks.quotes[block] = q;
            masks.high[block] = h;
        }
    }

    private static long gather(long highBits) {
        return (highBits * 0x0002040810204081L) >>> 56;
    }
}
