package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SelectedBatch;
import io.sluice.column.SortKey;
import io.sluice.column.Sorter;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.sort.SortedRuns;
import io.sluice.exec.spill.Partitions;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Merges the partial groups in some partitions. Each partition is a morsel, merged in one thread's table. A partition
 * whose groups do not fit is split again, as often as it takes. Its rows are then sorted into the order that they would
 * have had, because the order of a result must not depend on how much memory was free.
 */
final class PartitionMerge implements Source {
    /** A table that takes no more than this is kept however short memory is. */
    private static final int SMALLEST_BYTES = 1 << 16;

    private final Execution execution;
    private final Grouping grouping;
    private final Partitions partitions;
    private final Output output;
    private final AtomicInteger claimed = new AtomicInteger();
    private final Queue<MemoryBudget.Reservation> reservations = new ConcurrentLinkedQueue<>();

    /** How a table of merged groups becomes rows, and their order, which is empty if any will do. */
    record Output(List<DataType> types, Function<GroupTable, VectorBatch> rows, List<SortKey> order) {
        Batch of(GroupTable table, Sorter sorter, SelectedBatch sorted) {
            VectorBatch all = rows.apply(table);
            return order.isEmpty() ? all : sorted.select(all, sorter.sort(all, order), all.size());
        }
    }

    PartitionMerge(Execution execution, Grouping grouping, Partitions partitions, Output output) {
        this.execution = execution;
        this.grouping = grouping;
        this.partitions = partitions;
        this.output = output;
    }

    @Override
    public MorselCursor newCursor() {
        return new Merger();
    }

    @Override
    public int parallelism() {
        // A single group may be as large as the largest piece, and is held twice while its state is replaced.
        return Math.min(Partitions.COUNT, execution.threadsReserving(4L * partitions.largestPieceBytes()));
    }

    @Override
    public void close() {
        reservations.forEach(MemoryBudget.Reservation::release);
        partitions.close();
    }

    private final class Merger implements MorselCursor {
        private final GroupTable table = new GroupTable(grouping);
        private final MemoryBudget.Reservation reservation = execution.memory().newReservation();
        private final Sorter sorter = new Sorter();
        private final SelectedBatch sorted = new SelectedBatch(output.types());
        private long reserved = SMALLEST_BYTES;
        private int partition;
        /** The rest of the partition's rows, or null if it has not been merged yet. */
        private @Nullable Supplier<@Nullable Batch> rest;

        private long sortBytes;

        Merger() {
            reservations.add(reservation);
        }

        @Override
        public long claim() {
            partition = claimed.getAndIncrement();
            rest = null;
            return partition < Partitions.COUNT ? partition : END;
        }

        @Override
        public @Nullable Batch next() {
            if (rest == null) {
                Partitions smaller = load(partitions, partition);
                if (smaller == null) {
                    rest = () -> null;
                    return table.size() == 0 ? null : output.of(table, sorter, sorted);
                }
                rest = mergeAndSort(smaller);
            }
            return rest.get();
        }

        @Override
        public long bufferBytes() {
            return 2 * reserved + sortBytes;
        }

        /** Merges a partition in the table. If it does not fit, this returns smaller partitions that hold its groups. */
        private @Nullable Partitions load(Partitions from, int index) {
            table.clear();
            Partitions smaller = null;
            Supplier<@Nullable Batch> pieces = from.read(index, from.newReader());
            for (Batch piece = pieces.get(); piece != null; piece = pieces.get()) {
                execution.checkCancelled();
                table.merge(piece, false);
                if (!hasRoom(from)) {
                    smaller = smaller == null ? from.newSubpartitions() : smaller;
                    smaller.newWriter().add(table.stored());
                    table.clear();
                }
            }
            if (smaller != null) {
                smaller.newWriter().add(table.stored());
            }
            return smaller;
        }

        /** The reservation never shrinks, as the table keeps its arrays when it is cleared. */
        private boolean hasRoom(Partitions from) {
            long bytes = table.usedBytes();
            if (bytes <= reserved) {
                return true;
            }
            if (table.size() == 1 || !from.canSplit()) {
                reservation.resize(2 * bytes, "one group of a GROUP BY or DISTINCT");
            } else if (bytes <= 2 * execution.workingBytesOnAllThreads()
                    ? !reservation.tryResizeToLimit(2 * bytes)
                    : !reservation.tryResize(2 * bytes)) {
                return false;
            }
            reserved = bytes;
            return true;
        }

        private Supplier<@Nullable Batch> mergeAndSort(Partitions smaller) {
            SortedRuns sort = new SortedRuns(execution, output.types(), output.order());
            Sink sink = sort.newSink();
            mergeAll(smaller, sink, 0);
            sink.finish();
            sortBytes = Math.max(sortBytes, sink.bufferBytes());
            Source rows = sort.rows();
            MorselCursor cursor = rows.newCursor();
            cursor.claim();
            return () -> {
                Batch batch = cursor.next();
                while (batch == null && cursor.claim() != END) {
                    batch = cursor.next();
                }
                if (batch == null) {
                    rows.close();
                }
                return batch;
            };
        }

        /** Gives a sink the rows of all partitions, which it closes. Returns the position after the last row. */
        private long mergeAll(Partitions from, Sink sink, long firstPosition) {
            long position = firstPosition;
            try (from) {
                for (int index = 0; index < Partitions.COUNT; index++) {
                    Partitions smaller = load(from, index);
                    if (smaller != null) {
                        position = mergeAll(smaller, sink, position);
                    } else if (table.size() > 0) {
                        sink.accept(output.rows().apply(table), position);
                        position += table.size();
                    }
                }
            }
            return position;
        }
    }
}
