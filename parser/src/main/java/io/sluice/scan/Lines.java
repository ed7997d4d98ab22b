package io.sluice.scan;

import io.sluice.column.Bytes;
import java.io.IOException;

/** Counts physical lines, as an editor does. Scans do not count them unless asked, so messages look them up here. */
public final class Lines {
    private static final int BUFFER = 1 << 16;

    private Lines() {}

    public static boolean isLineEnd(byte value) {
        return value == '\n' || value == '\r';
    }

    /** Counts the line ends in a range of a padded buffer. CRLF counts as one. */
    public static int count(byte[] bytes, int from, int to) {
        int count = 0;
        long afterReturn = 0;
        for (int at = from; at < to; at += Long.BYTES) {
            long word = Bytes.getLong(bytes, at) & Bytes.firstBytes(Math.min(to - at, Long.BYTES));
            long returns = Bytes.zeroBytes(word ^ '\r' * Bytes.ONES);
            long feeds = Bytes.zeroBytes(word ^ '\n' * Bytes.ONES);
            count += Long.bitCount(returns | (feeds & ~(returns << Byte.SIZE | afterReturn)));
            afterReturn = returns >>> (Long.SIZE - Byte.SIZE);
        }
        return count;
    }

    /** The line, from 1, that holds an offset. Reads the input up to there. */
    public static long at(Input input, long offset) {
        return at(input, new long[] {offset})[0];
    }

    /** Finds the lines of several offsets in ascending order, in one pass. */
    public static long[] at(Input input, long[] offsets) {
        long[] lines = new long[offsets.length];
        byte[] buffer = new byte[BUFFER + Bytes.PADDING];
        long line = 1;
        long position = 0;
        boolean afterReturn = false;
        try (ByteSource source = input.open()) {
            for (int i = 0; i < offsets.length; i++) {
                while (position < offsets[i]) {
                    int length = source.read(position, buffer, 0, (int) Math.min(BUFFER, offsets[i] - position));
                    if (length == 0) {
                        break;
                    }
                    line += count(buffer, afterReturn && buffer[0] == '\n' ? 1 : 0, length);
                    afterReturn = buffer[length - 1] == '\r';
                    position += length;
                    source.discardBefore(position);
                }
                lines[i] = line;
            }
        } catch (IOException e) {
            throw input.failure(e);
        }
        return lines;
    }
}
