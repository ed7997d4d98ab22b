package io.sluice.catalog.cache;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.column.Search;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.exec.expression.predicate.ValueInterval;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a wholly cached column by ascending value, for binary search across its chunks. A row's place in that
 * order is its rank; NULLs have none. Immutable.
 */
final class ColumnOrder {
    static final int MOST_ROWS = Integer.MAX_VALUE - 8;

    /** If more than one row in this many is found, a scan is quicker than fetching them one by one. */
    private static final int SELECTIVE = 8;

    /** About the rows that a scan tests in the time of one search. */
    private static final int ROWS_PER_SEARCH = 512;

    private static final int FEW = 1 << 10;

    private static final int[] NO_ROWS = {};

    /** How the file has the column. */
    enum Kind {
        ASCENDING,
        DESCENDING,
        PERMUTED
    }

    final Kind kind;

    private final Chunks chunks;
    private final @Nullable Segment[] segments;
    private final int[] permutation;
    private final DataType type;
    private final int ranks;

    ColumnOrder(Chunks chunks, @Nullable Segment[] segments, Kind kind, int[] permutation) {
        this.chunks = chunks;
        this.segments = segments;
        this.kind = kind;
        this.permutation = permutation;
        List<Segment> present = present(segments);
        type = present.getFirst().bounds.type();
        ranks = present.stream()
                .mapToInt(segment -> segment.size - segment.nullCount)
                .sum();
    }

    /** Returns the order of a column that ascends or descends in the file, or else null. */
    static @Nullable ColumnOrder natural(Chunks chunks, @Nullable Segment[] segments) {
        if (chunks.rows() > MOST_ROWS) {
            return null;
        } else if (isSorted(segments, false)) {
            return new ColumnOrder(chunks, segments, Kind.ASCENDING, NO_ROWS);
        }
        return isSorted(segments, true) ? new ColumnOrder(chunks, segments, Kind.DESCENDING, NO_ROWS) : null;
    }

    /** Without the gaps that chunks with no rows leave. */
    static List<Segment> present(@Nullable Segment[] segments) {
        return Arrays.stream(segments).filter(Objects::nonNull).toList();
    }

    private static boolean isSorted(@Nullable Segment[] segments, boolean descending) {
        Segment previous = null;
        for (Segment segment : present(segments)) {
            if (!(descending ? segment.descending : segment.ascending)
                    || (previous != null
                            && !(descending ? precedes(segment, previous) : precedes(previous, segment)))) {
                return false;
            }
            previous = segment;
        }
        return true;
    }

    private static boolean precedes(Segment lower, Segment upper) {
        return lower.bounds.compare(1, upper.bounds, 0) <= 0;
    }

    /** The rows whose values lie in some intervals, in file order; or null if a scan would find them sooner. */
    int @Nullable [] rowsIn(List<ValueInterval> intervals) {
        if (intervals.size() > Math.max(SELECTIVE, ranks / ROWS_PER_SEARCH)) {
            return null;
        }
        Probe probe = new Probe();
        int[] spans = new int[2 * intervals.size()];
        int end = 0;
        for (int index = 0; index < intervals.size(); index++) {
            ValueInterval interval = intervals.get(index);
            int start = Search.partitionPoint(end, ranks, rank -> interval.locate(probe.at(rank), 0) < 0);
            end = endOfRun(start, rank -> interval.locate(probe.at(rank), 0) == 0);
            spans[2 * index] = start;
            spans[2 * index + 1] = end;
        }
        return rowsAt(spans);
    }

    /** The first rows in a key's order and all that tie with the last, in file order; or null as above. */
    int @Nullable [] firstRows(SortKey key, long count) {
        if (count < 1 || count > ranks || (key.nullsFirst() && ranks < chunks.rows())) {
            return null;
        }
        Probe probe = new Probe();
        int last = key.descending() ? ranks - (int) count : (int) count - 1;
        Vector cutOff = new Probe().at(last);
        return key.descending()
                ? rowsAt(Search.partitionPoint(0, last, rank -> probe.at(rank).compare(0, cutOff, 0) < 0), ranks)
                : rowsAt(0, endOfRun(last, rank -> probe.at(rank).compare(0, cutOff, 0) == 0));
    }

    private int rowAt(int rank) {
        return switch (kind) {
            case ASCENDING -> rank;
            case DESCENDING -> ranks - 1 - rank;
            case PERMUTED -> permutation[rank];
        };
    }

    /** Doubles its steps, since most runs are short. */
    private int endOfRun(int start, IntPredicate isInRun) {
        long length = 0;
        while (start + 2 * length < ranks && isInRun.test((int) (start + 2 * length))) {
            length = 2 * length + 1;
        }
        return Search.partitionPoint((int) (start + length), (int) Math.min(ranks, start + 2 * length), isInRun);
    }

    /** Returns the rows at some spans of ranks, each given by its start and its end. */
    private int @Nullable [] rowsAt(int... spans) {
        int count = 0;
        for (int span = 0; span < spans.length; span += 2) {
            count += spans[span + 1] - spans[span];
        }
        if (count > chunks.rows() / SELECTIVE) {
            return null;
        }
        int[] rows = new int[count];
        int filled = 0;
        for (int span = 0; span < spans.length; span += 2) {
            for (int rank = spans[span]; rank < spans[span + 1]; rank++) {
                rows[filled++] = rowAt(rank);
            }
        }
        sort(rows);
        return rows;
    }

    private void sort(int[] rows) {
        if (rows.length <= FEW) {
            Arrays.sort(rows);
            return;
        }
        long[] marks = new long[(int) (chunks.rows() >>> 6) + 1];
        for (int row : rows) {
            marks[row >>> 6] |= 1L << row;
        }
        int filled = 0;
        for (int index = 0; index < marks.length; index++) {
            for (long word = marks[index]; word != 0; word &= word - 1) {
                rows[filled++] = (index << 6) + Long.numberOfTrailingZeros(word);
            }
        }
    }

    /** Reads single values. */
    private final class Probe {
        private final Vector value = Vector.create(type);
        private final int[] inChunk = new int[1];

        /** A vector of one row, which lasts until the next call. */
        Vector at(int rank) {
            int row = rowAt(rank);
            int chunk = chunks.holding(row);
            inChunk[0] = (int) (row - chunks.firstRow(chunk));
            requireNonNull(segments[chunk]).read(inChunk, 1, value);
            return value;
        }
    }
}
