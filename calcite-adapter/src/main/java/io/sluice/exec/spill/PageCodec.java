package io.sluice.exec.spill;

import io.sluice.column.Batch;
import io.sluice.column.Bytes;
import io.sluice.column.LongVector;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Writes rows as bytes and reads them back, for one thread. Strings that are read point into the bytes. */
final class PageCodec {
    private static final int HAS_NULLS = 1;
    private static final int WIDE = 2;
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** Shorter strings are copied a word at a time, which beats the call of a bulk copy. */
    private static final int SHORT_STRING = 64;

    /** The buffer grows by half, but by no more than this beyond what is needed. */
    private static final int MOST_SLACK = 1 << 20;

    private byte[] bytes = {};

    /** What has been encoded. */
    byte[] bytes() {
        return bytes;
    }

    /** Encodes the rows {@code rows[from..to)} of a batch at an offset of {@link #bytes}, and returns where they end. */
    int encode(Batch batch, int[] rows, int from, int to, int offset) {
        int at = offset;
        for (int column = 0; column < batch.width(); column++) {
            Vector vector = batch.column(column);
            boolean wide = vector instanceof LongVector longs && longs.isWide();
            reserve(at + 2L * Long.BYTES * (to - from + 1));
            bytes[at++] = (byte) ((vector.mayHaveNulls() ? HAS_NULLS : 0) | (wide ? WIDE : 0));
            at = vector instanceof StringVector strings
                    ? encodeStrings(strings, rows, from, to, at)
                    : encodeLongs((LongVector) vector, rows, from, to, at);
            if (vector.mayHaveNulls()) {
                at = encodeNulls(vector, rows, from, to, at);
            }
        }
        return at;
    }

    /** Decodes that many rows from an offset of a padded buffer. */
    static void decode(byte[] page, int offset, int rows, VectorBatch target) {
        int at = offset;
        target.reset(rows);
        for (int column = 0; column < target.width(); column++) {
            Vector vector = target.column(column);
            int flags = page[at++];
            at = vector instanceof StringVector strings
                    ? decodeStrings(page, at, strings)
                    : decodeLongs(page, at, (LongVector) vector, (flags & WIDE) != 0);
            for (int first = 0; (flags & HAS_NULLS) != 0 && first < rows; first += Long.SIZE, at += Long.BYTES) {
                for (long nulls = Bytes.getLong(page, at); nulls != 0; nulls &= nulls - 1) {
                    vector.setNull(first + Long.numberOfTrailingZeros(nulls));
                }
            }
        }
    }

    private int encodeLongs(LongVector longs, int[] rows, int from, int to, int offset) {
        byte[] page = bytes;
        long[] values = longs.values();
        int at = offset;
        for (int i = from; i < to; i++, at += Long.BYTES) {
            Bytes.putLong(page, at, values[rows[i]]);
        }
        for (int i = from; longs.isWide() && i < to; i++, at += Long.BYTES) {
            Bytes.putLong(page, at, longs.carry(rows[i]));
        }
        return at;
    }

    private static int decodeLongs(byte[] page, int offset, LongVector longs, boolean wide) {
        long[] values = longs.values();
        int size = longs.size();
        for (int row = 0; row < size; row++) {
            values[row] = Bytes.getLong(page, offset + row * Long.BYTES);
        }
        int at = offset + size * Long.BYTES;
        for (int row = 0; wide && row < size; row++, at += Long.BYTES) {
            longs.setWide(row, values[row], Bytes.getLong(page, at));
        }
        return at;
    }

    /** All lengths, then all bytes. The first pass also brings the views into the cache, many at a time. */
    private int encodeStrings(StringVector strings, int[] rows, int from, int to, int offset) {
        int at = offset;
        long total = 0;
        for (int i = from; i < to; i++, at += Integer.BYTES) {
            int length = strings.length(rows[i]);
            INTS.set(bytes, at, length);
            total += length;
        }
        reserve(at + total);
        byte[] page = bytes;
        // As a field, this would keep the buffer of the last string alive.
        Slice slice = new Slice();
        for (int i = from; i < to; i++) {
            strings.read(rows[i], slice);
            if (slice.length() > SHORT_STRING) {
                System.arraycopy(slice.bytes(), slice.offset(), page, at, slice.length());
            } else {
                Bytes.copyWords(slice.bytes(), slice.offset(), page, at, slice.length());
            }
            at += slice.length();
        }
        return at;
    }

    private static int decodeStrings(byte[] page, int offset, StringVector strings) {
        int size = strings.size();
        int buffer = strings.borrow(page);
        int at = offset + size * Integer.BYTES;
        for (int row = 0; row < size; row++) {
            int length = (int) INTS.get(page, offset + row * Integer.BYTES);
            strings.point(row, page, buffer, at, length);
            at += length;
        }
        return at;
    }

    private int encodeNulls(Vector vector, int[] rows, int from, int to, int offset) {
        reserve((long) offset + (to - from));
        int at = offset;
        for (int first = from; first < to; first += Long.SIZE, at += Long.BYTES) {
            Bytes.putLong(bytes, at, vector.nullBits(rows, first, Math.min(to, first + Long.SIZE)));
        }
        return at;
    }

    private void reserve(long end) {
        if (end + Bytes.PADDING > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.toIntExact(end + Bytes.PADDING + Math.min(bytes.length / 2, MOST_SLACK)));
        }
    }
}
