package io.sluice.exec.spill;

import io.sluice.column.Batch;
import io.sluice.column.Bytes;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import java.util.Arrays;

/** Writes batches as bytes and reads them back, for one thread. Strings that are read point into its buffer. */
final class PageCodec {
    private static final int HAS_NULLS = 1;
    private static final int WIDE = 2;

    private final Slice slice = new Slice();
    private byte[] bytes = {};
    private int at;

    byte[] bytes() {
        return bytes;
    }

    /** The buffer, with room to read a page of that length into. */
    byte[] bufferFor(int length) {
        bytes = Scratch.atLeast(bytes, length + Bytes.PADDING);
        return bytes;
    }

    /** Encodes a batch at an offset of the buffer, and returns where it ends. */
    int encode(Batch batch, int offset) {
        at = offset;
        for (int column = 0; column < batch.width(); column++) {
            encode(batch.column(column));
        }
        return at;
    }

    /** Decodes a batch of that many rows from the start of the buffer. */
    void decode(int rows, VectorBatch target) {
        at = 0;
        target.reset(rows);
        for (int column = 0; column < target.width(); column++) {
            decode(target.column(column));
        }
    }

    private void encode(Vector vector) {
        int size = vector.size();
        boolean wide = vector instanceof LongVector longs && longs.isWide();
        reserve(Long.BYTES * (3L * size + 2));
        bytes[at++] = (byte) ((vector.mayHaveNulls() ? HAS_NULLS : 0) | (wide ? WIDE : 0));
        if (vector instanceof LongVector longs) {
            for (int row = 0; row < size; row++) {
                putLong(longs.get(row));
                if (wide) {
                    putLong(longs.carry(row));
                }
            }
        } else {
            for (int row = 0; row < size; row++) {
                ((StringVector) vector).read(row, slice);
                reserve((long) slice.length() + Long.BYTES);
                Bytes.putLong(bytes, at, slice.length());
                System.arraycopy(slice.bytes(), slice.offset(), bytes, at + Integer.BYTES, slice.length());
                at += Integer.BYTES + slice.length();
            }
        }
        if (vector.mayHaveNulls()) {
            reserve(size + (long) Long.BYTES);
            for (int word = 0; word << 6 < size; word++) {
                putLong(vector.nullWord(word));
            }
        }
    }

    private void decode(Vector vector) {
        int size = vector.size();
        int flags = bytes[at++];
        if (vector instanceof LongVector longs) {
            for (int row = 0; row < size; row++) {
                longs.setWide(row, getLong(), (flags & WIDE) != 0 ? getLong() : 0);
            }
        } else {
            StringVector strings = (StringVector) vector;
            int buffer = strings.borrow(bytes);
            for (int row = 0; row < size; row++) {
                int length = (int) Bytes.getLong(bytes, at);
                strings.point(row, bytes, buffer, at + Integer.BYTES, length);
                at += Integer.BYTES + length;
            }
        }
        for (int word = 0; (flags & HAS_NULLS) != 0 && word << 6 < size; word++) {
            for (long nulls = getLong(); nulls != 0; nulls &= nulls - 1) {
                vector.setNull((word << 6) + Long.numberOfTrailingZeros(nulls));
            }
        }
    }

    private void putLong(long word) {
        Bytes.putLong(bytes, at, word);
        at += Long.BYTES;
    }

    private long getLong() {
        at += Long.BYTES;
        return Bytes.getLong(bytes, at - Long.BYTES);
    }

    private void reserve(long more) {
        if (at + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.toIntExact(at + more + bytes.length / 2));
        }
    }
}
