package io.sluice.exec.expression.text;

import io.sluice.column.Bytes;
import io.sluice.column.Slice;
import io.sluice.exec.task.CancellationScope;
import java.util.Arrays;

/** Walks over valid UTF-8 in padded buffers. Ranges run from one byte up to, but not including, another. */
final class Utf8 {
    private Utf8() {}

    /** The length of the sequence that a byte begins. */
    static int width(byte first) {
        return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~first << 24);
    }

    /** The number of code points. */
    static int count(byte[] bytes, int from, int to) {
        int continuations = 0;
        for (int at = from; at < to; at += Long.BYTES) {
            long word = Bytes.getLong(bytes, at) & Bytes.firstBytes(Math.min(to - at, Long.BYTES));
            continuations += Long.bitCount(word & ~(word << 1) & Bytes.HIGH_BITS);
        }
        return to - from - continuations;
    }

    /** The place that many code points after {@code from}, or {@code to} if there are fewer. */
    static int skip(byte[] bytes, int from, int to, long count) {
        int at = from;
        for (long left = count; left > 0 && at < to; left--) {
            at += width(bytes[at]);
        }
        return at;
    }

    /** The place that many code points before {@code to}, or {@code from} if there are fewer. */
    static int skipBack(byte[] bytes, int from, int to, long count) {
        int at = to;
        for (long left = count; left > 0 && at > from; ) {
            left -= (bytes[--at] & 0xC0) == 0x80 ? 0 : 1;
        }
        return at;
    }

    static int decode(byte[] bytes, int at) {
        int width = width(bytes[at]);
        int codePoint = width == 1 ? bytes[at] : bytes[at] & (0x7F >> width);
        for (int i = 1; i < width; i++) {
            codePoint = codePoint << 6 | (bytes[at + i] & 0x3F);
        }
        return codePoint;
    }

    /** Writes a code point, and returns the place after it. */
    static int encode(int codePoint, byte[] bytes, int at) {
        if (codePoint < 0x80) {
            bytes[at] = (byte) codePoint;
            return at + 1;
        }
        int width = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
        bytes[at] = (byte) (0xFF00 >> width | codePoint >> (6 * (width - 1)));
        for (int i = 1; i < width; i++) {
            bytes[at + i] = (byte) (0x80 | (codePoint >> (6 * (width - 1 - i)) & 0x3F));
        }
        return at + width;
    }

    static int indexOf(byte[] bytes, int from, int to, Slice part) {
        return indexOf(bytes, from, to, part.bytes(), part.offset(), part.end());
    }

    /** The first place of a part in a range, or -1. Eight places at a time are tested for its first and last byte. */
    static int indexOf(byte[] bytes, int from, int to, byte[] part, int partFrom, int partTo) {
        int length = partTo - partFrom;
        if (length == 0) {
            return from;
        }
        long first = (part[partFrom] & 0xFF) * Bytes.ONES;
        long last = (part[partTo - 1] & 0xFF) * Bytes.ONES;
        int unchecked = 0;
        for (int at = from; at + length <= to; at += Long.BYTES) {
            long hits = Bytes.zeroBytes(
                    (Bytes.getLong(bytes, at) ^ first) | (Bytes.getLong(bytes, at + length - 1) ^ last));
            for (; hits != 0; hits &= hits - 1) {
                int place = at + (Long.numberOfTrailingZeros(hits) >>> 3);
                if (place + length <= to && Arrays.equals(bytes, place, place + length, part, partFrom, partTo)) {
                    return place;
                }
                unchecked = CancellationScope.afterSteps(unchecked, length);
            }
        }
        return -1;
    }
}
