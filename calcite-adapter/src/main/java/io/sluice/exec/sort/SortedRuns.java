package io.sluice.exec.sort;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Search;
import io.sluice.column.SelectedBatch;
import io.sluice.column.SortKey;
import io.sluice.column.Sorter;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.source.TaskSource;
import io.sluice.exec.spill.BufferingSink;
import io.sluice.exec.spill.Run;
import io.sluice.exec.spill.RunStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * A parallel sort of any size. Each thread sorts its rows in portions called runs, which are stored in pages in memory
 * or on disk. The keys of each page's first row are its fence. The sorted fences cut the whole order into pieces of
 * about equal size. To read a piece, a thread collects that range of every run and sorts it. Radix sorting a piece
 * again, within the processor's cache, is quicker than merging by comparison.
 */
public final class SortedRuns {
    private static final int RUN_ROWS = 1 << 15;
    private static final int PAGES_PER_RUN = 512;
    private static final int PAGE_ROWS = RUN_ROWS / PAGES_PER_RUN;
    /** Long rows make pages shorter, since every piece reads a page of every run. */
    private static final int PAGE_BYTES = 1 << 16;

    private static final int FEWEST_PAGE_ROWS = 16;
    /** Varies the length of each run's first page, because the fractional parts of its multiples spread evenly. */
    private static final double GOLDEN_RATIO = 1.618033988749895;

    private static final int PIECE_ROWS = 1 << 15;
    /** This much of a piece, or of the fences, is not reserved, since the budget leaves a margin. */
    private static final int UNCOUNTED_BYTES = 1 << 22;
    /**
     * A page at the edge of a piece is read for two pieces. Taking this many pages from each run keeps that waste
     * small.
     */
    private static final int PAGES_PER_RUN_AND_PIECE = 4;

    /** Pieces that must be at hand together take this many times their size while they are worked on. */
    private static final int WORKING_COPIES = 3;
    /** What each copy of a row takes in bounds, orders and results, however narrow the row. */
    private static final int SCRATCH_PER_ROW = 24;

    private final Execution execution;
    private final List<DataType> inputTypes;
    /** The input's types, then that of the position. */
    private final List<DataType> types;
    /** The caller's keys, then the position, so that no two rows tie. */
    private final List<SortKey> keys;

    private final RunStore store;
    private final List<FencedRun> runs = new ArrayList<>();
    /** The keys of every page's first row; other columns are NULL. */
    private final VectorBatch fences;

    private final MemoryBudget.Reservation fenceReservation;
    private final AtomicLong startedRuns = new AtomicLong();
    private long bytes;
    private long rowCount;
    // The size of a usual piece, once the order has been cut.
    private long pieceRows;
    private long pieceBytes;
    private long longestPage;

    /** A run, and the row of {@link #fences} for its first page. */
    private record FencedRun(Run run, int firstFence) {}

    /**
     * A boundary between pieces. It lies just before the rows whose keys equal a fence's, or just after them if {@code
     * past} is set.
     */
    private record Cut(int fence, List<SortKey> keys, boolean past) {
        static final Cut START = new Cut(-1, List.of(), false);
        static final Cut END = new Cut(-1, List.of(), true);
    }

    /** Neighbouring rows of the order, few enough for one thread's memory. They can be read any number of times. */
    public static final class Piece {
        private final Cut start;
        private final Cut end;

        private Piece(Cut start, Cut end) {
            this.start = start;
            this.end = end;
        }
    }

    public SortedRuns(Execution execution, List<DataType> inputTypes, List<SortKey> keys) {
        this.execution = execution;
        this.inputTypes = inputTypes;
        this.keys = ColumnLists.concat(keys, List.of(SortKey.ascending(inputTypes.size())));
        types = PositionedBatch.types(inputTypes);
        store = new RunStore(execution, types, false);
        fences = new VectorBatch(types);
        fenceReservation = execution.memory().newReservation();
    }

    /** A sink for one thread's rows. */
    public Sink newSink() {
        // A thread's rows arrive in order of position, and the sort is stable.
        List<SortKey> runKeys = keys.subList(0, keys.size() - 1);
        Sorter sorter = new Sorter();
        return new BufferingSink(execution, inputTypes, RUN_ROWS, batch -> addRun(batch, sorter.sort(batch, runKeys)));
    }

    /** Reads and closes the input. */
    public SortedRuns fill(Source input) {
        try (input) {
            execution.drain(input, this::newSink);
        }
        return this;
    }

    /** The rows in order. */
    public Source rows() {
        List<Function<Reader, Batch>> morsels = new ArrayList<>();
        cut(keys.size()).forEach(range -> morsels.add(reader -> reader.read(range.getFirst())));
        return source(inputTypes, morsels, execution.threads(), () -> {});
    }

    /**
     * Cuts the order into ranges that never part a group, which is the rows that tie on the first {@code groupKeys}
     * keys. A range is either one piece with any number of groups, or one group in several pieces, none empty.
     */
    public List<List<Piece>> cut(int groupKeys) {
        List<SortKey> grouping = keys.subList(0, groupKeys);
        long pageBytes = Math.max(1, bytes / Math.max(1, fences.size()));
        int wanted = Math.max(PIECE_ROWS / PAGE_ROWS, PAGES_PER_RUN_AND_PIECE * runs.size());
        int step = Math.clamp(execution.workingBytes() / (2 * pageBytes), 1, wanted);
        pieceRows = Math.min(rowCount, step * rowCount / Math.max(1, fences.size()));
        int[] order = new Sorter().sort(fences, keys);
        List<List<Piece>> ranges = new ArrayList<>();
        List<Piece> large = new ArrayList<>();
        Cut start = Cut.START;
        int[] pageLengths =
                runs.stream().flatMapToInt(fenced -> fenced.run().pageLengths()).toArray();
        longestPage = Arrays.stream(pageLengths).max().orElse(0);
        pieceBytes = Math.max(Math.min(bytes, step * pageBytes), longestPage);
        for (int at = 0; ; ) {
            int previous = at;
            at = endOfPiece(order, pageLengths, previous, step);
            boolean last = at >= fences.size();
            boolean ties = !last && SortKey.compare(grouping, fences, order[previous], fences, order[at]) == 0;
            if (!ties && !large.isEmpty()) {
                Cut groupEnd = new Cut(order[previous], grouping, true);
                large.add(new Piece(start, groupEnd));
                ranges.add(large);
                large = new ArrayList<>();
                start = groupEnd;
                if (grouping.isEmpty()) {
                    return ranges;
                }
            }
            Cut end = last ? Cut.END : new Cut(order[at], ties ? keys : grouping, false);
            if (ties) {
                large.add(new Piece(start, end));
            } else {
                ranges.add(List.of(new Piece(start, end)));
            }
            if (last) {
                return ranges;
            }
            start = end;
        }
    }

    /** Where in the order of the fences a piece ends: after {@code step} pages, or sooner if they are very long. */
    private int endOfPiece(int[] order, int[] pageLengths, int start, int step) {
        long room = execution.workingBytes();
        int end = start;
        while (end < Math.min(start + step, pageLengths.length) && room >= 0) {
            room -= pageLengths[order[end++]];
        }
        return end;
    }

    /** Reads some pieces on all threads, and hands each to an action with its index. */
    public void forEach(List<Piece> pieces, ObjIntConsumer<Batch> action) {
        Queue<Reader> idle = new ConcurrentLinkedQueue<>();
        execution.forEach(pieces.size(), workingBytes(1), index -> {
            Reader reader = Objects.requireNonNullElseGet(idle.poll(), Reader::new);
            action.accept(reader.read(pieces.get(index)), index);
            idle.add(reader);
        });
        idle.forEach(Reader::release);
    }

    /** The most threads that may {@linkplain Reader#readWhole read whole ranges} of these at the same time. */
    public int threadsForWhole(List<List<Piece>> ranges) {
        int pieces = ranges.stream().mapToInt(List::size).max().orElse(1);
        return pieces == 1 ? execution.threads() : execution.threadsReserving(workingBytes(pieces));
    }

    /** Morsels that are made from pieces. Closing the source drops the runs, and runs the cleanup. */
    public Source source(
            List<DataType> outputTypes, List<Function<Reader, Batch>> morsels, int mostThreads, Runnable cleanup) {
        long addedColumns = Math.max(0, outputTypes.size() - inputTypes.size());
        long bytesPerThread =
                workingBytes(1) + pieceRows * addedColumns * WORKING_COPIES * MorselCursor.BYTES_PER_VALUE;
        int threads = Math.min(mostThreads, execution.threadsWithBuffers(bytesPerThread));
        if (longestPage > UNCOUNTED_BYTES) {
            threads = Math.min(threads, execution.threadsReserving(WORKING_COPIES * longestPage));
        }
        // The readers themselves are not kept, so that a thread that leaves early frees its buffers.
        Queue<MemoryBudget.Reservation> reservations = new ConcurrentLinkedQueue<>();
        return new TaskSource(
                morsels.size(),
                outputTypes,
                new TaskSource.Footprint(bytesPerThread, threads),
                () -> {
                    Reader reader = new Reader();
                    reservations.addAll(List.of(reader.reservation, reader.oversize));
                    return morsel -> {
                        reader.reservation.release();
                        return morsels.get(morsel).apply(reader);
                    };
                },
                () -> {
                    reservations.forEach(MemoryBudget.Reservation::release);
                    runs.clear();
                    store.close();
                    cleanup.run();
                });
    }

    /** About what a thread needs to work on that many pieces at once. */
    private long workingBytes(int pieces) {
        return WORKING_COPIES * (pieceBytes + pieceRows * SCRATCH_PER_ROW) * pieces;
    }

    private void addRun(VectorBatch batch, int[] order) {
        int[] pageStarts = pageStarts(batch);
        int pages = pageStarts.length - 1;
        Run run = store.add(batch, order, pageStarts);
        VectorBatch firstRows = new VectorBatch(types);
        firstRows.reset(pages);
        for (int column = 0; column < types.size(); column++) {
            boolean isKey = isKey(column);
            for (int page = 0; page < pages; page++) {
                if (isKey) {
                    firstRows.column(column).copyRow(page, batch.column(column), order[pageStarts[page]]);
                } else {
                    firstRows.column(column).setNull(page);
                }
            }
        }
        synchronized (this) {
            runs.add(new FencedRun(run, fences.size()));
            fences.append(firstRows);
            bytes += batch.usedBytes();
            rowCount += batch.size();
            fenceReservation.resize(Math.max(0, fences.usedBytes() - UNCOUNTED_BYTES), "the keys of a sort");
        }
    }

    /**
     * The first row of each page of a new run, and then the number of rows. The first page's length differs from run to
     * run. Otherwise the fences of all runs would lie at the same few ranks, with very large pieces between them.
     */
    private int[] pageStarts(VectorBatch batch) {
        int size = batch.size();
        int pageRows = Math.clamp(
                (long) PAGE_BYTES * size / batch.usedBytes(),
                FEWEST_PAGE_ROWS,
                Math.max(PAGE_ROWS, size / PAGES_PER_RUN));
        int shift = (int) (startedRuns.getAndIncrement() * GOLDEN_RATIO % 1 * pageRows);
        return IntStream.rangeClosed(0, Math.ceilDiv(size + shift, pageRows))
                .map(page -> Math.clamp((long) page * pageRows - shift, 0, size))
                .toArray();
    }

    private boolean isKey(int column) {
        return keys.stream().anyMatch(key -> key.column() == column);
    }

    /** Reads pieces for one thread. Their rows last until it reads again. */
    public final class Reader {
        private final MemoryBudget.Reservation reservation = execution.memory().newReservation();
        private final MemoryBudget.Reservation oversize = execution.memory().newReservation();
        private final long plannedBytes =
                Math.max(UNCOUNTED_BYTES, execution.memory().limit() / 10);
        private final RunStore.Reader pages = store.newReader();
        private final Sorter sorter = new Sorter();
        private final VectorBatch collected = new VectorBatch(types);
        private final SelectedBatch sorted = new SelectedBatch(inputTypes);

        private Reader() {}

        /**
         * All rows of a range. Several pieces are sorted on all threads, and then put together.
         *
         * @param purpose what to name if they do not fit in memory
         */
        public Batch readWhole(List<Piece> range, String purpose) {
            if (range.size() == 1) {
                return read(range.getFirst());
            }
            VectorBatch[] pieces = new VectorBatch[range.size()];
            AtomicLong held = new AtomicLong();
            forEach(range, (rows, index) -> {
                pieces[index] = new VectorBatch(inputTypes);
                pieces[index].append(rows);
                synchronized (reservation) {
                    reservation.resize(
                            WORKING_COPIES
                                    * held.addAndGet(
                                            pieces[index].usedBytes() + (long) pieces[index].size() * SCRATCH_PER_ROW),
                            purpose);
                }
            });
            int size =
                    Math.toIntExact(Arrays.stream(pieces).mapToLong(Batch::size).sum());
            Vector[] columns = Vector.create(inputTypes);
            execution.forEach(columns.length, 0, column -> {
                columns[column].reserve(size);
                Arrays.stream(pieces).forEach(piece -> columns[column].append(piece.column(column)));
            });
            return new VectorBatch(size, columns);
        }

        /** A piece's rows in order. */
        public Batch read(Piece piece) {
            Batch rows = readUnsorted(piece);
            return sorted.select(rows, sorter.sort(rows, runs.size() == 1 ? List.of() : keys), rows.size());
        }

        /** A piece's rows in any order, with their positions in a last column. */
        public Batch readUnsorted(Piece piece) {
            collected.reset(0);
            for (FencedRun run : runs) {
                execution.checkCancelled();
                collect(run, piece.start, piece.end);
            }
            return collected;
        }

        private void release() {
            reservation.release();
            oversize.release();
        }

        private void collect(FencedRun fenced, Cut start, Cut end) {
            int firstFence = fenced.firstFence();
            int endFence = firstFence + fenced.run().pageCount();
            int firstPage = Math.max(0, placeOf(start, fences, firstFence, endFence) - firstFence - 1);
            int endPage = placeOf(end, fences, firstFence, endFence) - firstFence;
            for (int index = firstPage; index < endPage; index++) {
                Batch page = pages.read(fenced.run(), index);
                int from = index == firstPage ? placeOf(start, page, 0, page.size()) : 0;
                int to = index == endPage - 1 ? placeOf(end, page, 0, page.size()) : page.size();
                collected.append(page, from, to);
                // With very long rows the fences are few, and a piece can be far larger than was planned.
                if (collected.usedBytes() > plannedBytes) {
                    oversize.resize(WORKING_COPIES * collected.usedBytes(), "a sort of long rows");
                }
            }
        }

        /** The first of some sorted rows that lies past a cut. */
        private int placeOf(Cut cut, Batch rows, int from, int to) {
            int tiesBefore = cut.past ? 1 : 0;
            return Search.partitionPoint(
                    from, to, row -> SortKey.compare(cut.keys, rows, row, fences, cut.fence) < tiesBefore);
        }
    }
}
