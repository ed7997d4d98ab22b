package io.sluice.exec.sort;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Search;
import io.sluice.column.SelectedBatch;
import io.sluice.column.SortKey;
import io.sluice.column.Sorter;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Columns;
import io.sluice.exec.Execution;
import io.sluice.exec.MemoryBudget;
import io.sluice.exec.PositionedBatch;
import io.sluice.exec.Source;
import io.sluice.exec.TaskSource;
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
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A parallel sort of any size. Threads sort their input into runs, in memory or on disk. The first rows of the runs'
 * pages then give splitters that cut the whole order into ranges, and each range is one morsel: a thread collects its
 * slice of every run and sorts those. Radix sorting a range again, in the cache, is quicker than merging by comparison.
 */
public final class SortedRuns {
    private static final int RUN_ROWS = 1 << 17;
    private static final int PAGE_ROWS = 256;
    /** Long rows make pages shorter, since every range reads a page of every run. */
    private static final int PAGE_BYTES = 1 << 16;

    private static final int FEWEST_PAGE_ROWS = 16;
    private static final int RANGE_ROWS = 1 << 15;
    /** What the budget's margin covers, of the fences. */
    private static final int UNCOUNTED_BYTES = 1 << 22;
    /** Ranges grow with the number of runs, so that the pages they share with their neighbours stay a fraction. */
    private static final int PAGES_PER_RUN_AND_RANGE = 4;

    /** A range that must be whole takes this many times its size while it is put together and worked on. */
    private static final int WORKING_COPIES = 3;
    /** What each copy of a row takes in bounds, orders and results, however narrow the row. */
    private static final int SCRATCH_PER_ROW = 24;

    private final Execution execution;
    private final List<DataType> inputTypes;
    /** The input's, then the position. */
    private final List<DataType> types;
    /** The caller's, then the position, so that no two rows tie. */
    private final List<SortKey> keys;

    private final RunStore store;
    private final List<FencedRun> runs = new ArrayList<>();
    /** The keys of every page's first row; other columns are NULL. */
    private final VectorBatch fences;

    private final MemoryBudget.Reservation fenceReservation;
    private long bytes;

    /** A run, and the row of {@link #fences} for its first page. */
    private record FencedRun(Run run, int firstFence) {}

    /** The place before the first row that is not less than a fence in some keys. */
    private record Cut(int fence, List<SortKey> keys) {
        static final Cut START = new Cut(-1, List.of());
        static final Cut END = new Cut(-2, List.of());
    }

    public SortedRuns(Execution execution, List<DataType> inputTypes, List<SortKey> keys) {
        this.execution = execution;
        this.inputTypes = inputTypes;
        this.keys = Columns.concat(keys, List.of(SortKey.ascending(inputTypes.size())));
        types = PositionedBatch.types(inputTypes);
        store = new RunStore(execution, types);
        fences = new VectorBatch(types);
        fenceReservation = execution.memory().newReservation();
    }

    /** Reads and closes the input. */
    public SortedRuns fill(Source input) {
        // A thread's rows arrive in order of position, and the sort is stable.
        List<SortKey> runKeys = keys.subList(0, keys.size() - 1);
        try (input) {
            execution.drain(input, () -> {
                Sorter sorter = new Sorter();
                return new BufferingSink(
                        execution, inputTypes, RUN_ROWS, batch -> addRun(batch, sorter.sort(batch, runKeys)));
            });
        }
        return this;
    }

    /** The rows in order. */
    public Source rows() {
        return ranges(keys.size(), inputTypes, "a sort", () -> UnaryOperator.identity());
    }

    /**
     * The rows in order, in one or more ranges that never part rows that tie on the first {@code wholeKeys} keys.
     *
     * @param purpose what to name if such a range does not fit in memory
     * @param newMapper makes each thread's function from a range to a morsel of {@code outputTypes}
     */
    public Source ranges(
            int wholeKeys, List<DataType> outputTypes, String purpose, Supplier<UnaryOperator<Batch>> newMapper) {
        List<List<Cut>> ranges = cut(keys.subList(0, wholeKeys));
        Queue<RangeReader> readers = new ConcurrentLinkedQueue<>();
        return new TaskSource(
                ranges.size(),
                outputTypes,
                () -> {
                    RangeReader reader = new RangeReader(purpose);
                    readers.add(reader);
                    UnaryOperator<Batch> mapper = newMapper.get();
                    return range -> mapper.apply(reader.read(ranges.get(range)));
                },
                () -> {
                    readers.forEach(reader -> reader.reservation.release());
                    readers.clear();
                    runs.clear();
                    store.close();
                });
    }

    private void addRun(VectorBatch batch, int[] order) {
        int pageRows = (int)
                Math.max(FEWEST_PAGE_ROWS, Math.min(PAGE_ROWS, (long) PAGE_BYTES * batch.size() / batch.usedBytes()));
        int pages = (batch.size() + pageRows - 1) / pageRows;
        int[] pageStarts = IntStream.rangeClosed(0, pages)
                .map(page -> Math.min(page * pageRows, batch.size()))
                .toArray();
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
            fenceReservation.resize(Math.max(0, fences.usedBytes() - UNCOUNTED_BYTES), "the keys of a sort");
        }
    }

    private boolean isKey(int column) {
        return keys.stream().anyMatch(key -> key.column() == column);
    }

    /** For each range its two ends, and between them the cuts that part a large one into pieces of the usual size. */
    private List<List<Cut>> cut(List<SortKey> wholeKeys) {
        long pageBytes = Math.max(1, bytes / Math.max(1, fences.size()));
        int wanted = Math.max(RANGE_ROWS / PAGE_ROWS, PAGES_PER_RUN_AND_RANGE * runs.size());
        int step = (int) Math.max(1, Math.min(wanted, execution.workingBytes() / (2 * pageBytes)));
        int[] order = new Sorter().sort(fences, keys);
        List<List<Cut>> ranges = new ArrayList<>();
        List<Cut> range = new ArrayList<>(List.of(Cut.START));
        for (int at = step; at < fences.size(); at += step) {
            boolean ties = SortKey.compare(wholeKeys, fences, order[at - step], fences, order[at]) == 0;
            Cut cut = new Cut(order[at], ties ? keys : wholeKeys);
            range.add(cut);
            if (!ties) {
                ranges.add(range);
                range = new ArrayList<>(List.of(cut));
            }
        }
        range.add(Cut.END);
        ranges.add(range);
        return ranges;
    }

    /** Collects and sorts ranges for one thread. */
    private final class RangeReader {
        private final String purpose;
        private final MemoryBudget.Reservation reservation = execution.memory().newReservation();
        private final RunStore.Reader pages = store.newReader();
        private final Sorter sorter = new Sorter();
        private final VectorBatch collected = new VectorBatch(types);
        private final SelectedBatch sorted = new SelectedBatch(inputTypes);

        RangeReader(String purpose) {
            this.purpose = purpose;
        }

        /** The pieces of a large range are sorted on all threads, and then put together. */
        Batch read(List<Cut> cuts) {
            if (cuts.size() == 2) {
                return read(cuts.get(0), cuts.get(1));
            }
            VectorBatch[] pieces = new VectorBatch[cuts.size() - 1];
            Queue<RangeReader> idle = new ConcurrentLinkedQueue<>(List.of(this));
            AtomicLong held = new AtomicLong();
            execution.forEach(pieces.length, index -> {
                RangeReader reader = Objects.requireNonNullElseGet(idle.poll(), () -> new RangeReader(purpose));
                pieces[index] = new VectorBatch(inputTypes);
                pieces[index].append(reader.read(cuts.get(index), cuts.get(index + 1)));
                idle.add(reader);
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
            execution.forEach(columns.length, column -> {
                columns[column].reserve(size);
                Arrays.stream(pieces).forEach(piece -> columns[column].append(piece.column(column)));
            });
            return new VectorBatch(size, columns);
        }

        private Batch read(Cut start, Cut end) {
            collected.reset(0);
            for (FencedRun run : runs) {
                execution.checkCancelled();
                collect(run, start, end);
            }
            int[] order = sorter.sort(collected, runs.size() == 1 ? List.of() : keys);
            return sorted.select(collected, order, collected.size());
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
            }
        }

        /** The first of some sorted rows that lies past a cut. */
        private int placeOf(Cut cut, Batch rows, int from, int to) {
            if (cut.fence < 0) {
                return cut.equals(Cut.START) ? from : to;
            }
            return Search.partitionPoint(from, to, row -> SortKey.compare(cut.keys, rows, row, fences, cut.fence) < 0);
        }
    }
}
