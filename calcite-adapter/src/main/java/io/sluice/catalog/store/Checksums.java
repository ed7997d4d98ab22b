package io.sluice.catalog.store;

import io.sluice.scan.ByteSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.zip.CRC32C;

/**
 * The checksum of each range of one version of a file, as it was first read. They tell whether the bytes are still the
 * same where the file's attributes cannot: after an append or a rename, or on a system that lets a change go unseen.
 * Threads and statements share them.
 */
public final class Checksums {
    private static final int BUFFER = 1 << 16;
    private static final long PENDING = -1;

    /** By their start. No two overlap. */
    private final NavigableMap<Long, Range> ranges = new TreeMap<>();

    static final class Range {
        final long start;
        final long end;

        /** Computed outside the lock, so that the threads of a scan do not wait for each other. */
        volatile long checksum = PENDING;

        Range(long start, long end) {
            this.start = start;
            this.end = end;
        }

        /** Reads the range again and compares. */
        boolean matches(ByteSource file, byte[] buffer) throws IOException {
            CRC32C found = new CRC32C();
            for (long at = start; at < end; at += BUFFER) {
                found.update(buffer, 0, file.read(at, buffer, 0, (int) Math.min(BUFFER, end - at)));
            }
            return checksum == PENDING || checksum == found.getValue();
        }
    }

    /** The number of ranges, which only ever grows. */
    public synchronized int count() {
        return ranges.size();
    }

    /** A copy to which later reads add nothing. */
    public synchronized Checksums copy() {
        Checksums copy = new Checksums();
        copy.ranges.putAll(ranges);
        return copy;
    }

    /** The ranges that have a byte from one offset to another, in order. */
    synchronized List<Range> overlapping(long from, long to) {
        var before = ranges.floorEntry(from);
        long first = before != null && before.getValue().end > from ? before.getKey() : from;
        return List.copyOf(ranges.subMap(first, to).values());
    }

    /** Records the parts of a read that are new, and returns whether there were any. */
    boolean record(long position, byte[] bytes, int offset, int length) {
        List<Range> added = addGaps(position, position + length);
        for (Range range : added) {
            CRC32C checksum = new CRC32C();
            checksum.update(bytes, offset + (int) (range.start - position), (int) (range.end - range.start));
            range.checksum = checksum.getValue();
        }
        return !added.isEmpty();
    }

    static boolean match(List<Range> ranges, ByteSource file) throws IOException {
        long span = ranges.isEmpty() ? 0 : ranges.getLast().end - ranges.getFirst().start;
        byte[] buffer = new byte[(int) Math.min(BUFFER, span)];
        for (Range range : ranges) {
            if (!range.matches(file, buffer)) {
                return false;
            }
        }
        return true;
    }

    private synchronized List<Range> addGaps(long from, long to) {
        List<Range> gaps = new ArrayList<>();
        long at = from;
        for (Range known : overlapping(from, to)) {
            if (at < known.start) {
                gaps.add(new Range(at, known.start));
            }
            at = known.end;
        }
        if (at < to) {
            gaps.add(new Range(at, to));
        }
        for (Range gap : gaps) {
            ranges.put(gap.start, gap);
        }
        return gaps;
    }
}
