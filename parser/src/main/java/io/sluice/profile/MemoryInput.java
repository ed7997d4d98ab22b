package io.sluice.profile;

import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;

/** A copy of all bytes of an input. */
final class MemoryInput implements DerivedInput, ByteSource {
    private final Input base;
    private final byte[] bytes;
    private final int size;

    MemoryInput(Input base, byte[] bytes, int size) {
        this.base = base;
        this.bytes = bytes;
        this.size = size;
    }

    @Override
    public Input base() {
        return base;
    }

    @Override
    public ByteSource open() {
        return this;
    }

    @Override
    public long length() {
        return size;
    }

    @Override
    public int read(long position, byte[] into, int offset, int length) {
        int from = (int) Math.min(position, size);
        int count = Math.min(length, size - from);
        System.arraycopy(bytes, from, into, offset, count);
        return count;
    }

    @Override
    public void close() {}
}
