package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.SortKey;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Cursor;
import io.sluice.exec.Execution;
import io.sluice.exec.MappedSource;
import io.sluice.exec.MemoryBudget;
import io.sluice.exec.PositionedBatch;
import io.sluice.exec.Source;
import io.sluice.exec.WidenedBatch;
import io.sluice.exec.sort.SortedRuns;
import io.sluice.exec.spill.BufferingSink;
import io.sluice.exec.spill.Partitions;
import io.sluice.exec.spill.RunStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A join whose build side does not fit in memory. The probe side is partitioned too, and each pair of partitions joined
 * on its own. The output is then sorted back into the order that the join in memory has, because whether a query spills
 * depends on what else is running, and the order of its rows must not.
 */
final class SpilledJoin implements Source {
    private final Execution execution;
    private final HashJoin join;
    private final Partitions buildRows;
    private final VectorBatch witness;
    private final Partitions probeRows;
    private final AtomicInteger claimed = new AtomicInteger();
    private final Queue<MemoryBudget.Reservation> reservations = new ConcurrentLinkedQueue<>();

    private SpilledJoin(Execution execution, HashJoin join, BuildSide build, Partitions probeRows) {
        this.execution = execution;
        this.join = join;
        buildRows = build.partitions();
        witness = build.witness();
        this.probeRows = probeRows;
    }

    static Source run(Execution execution, HashJoin join, BuildSide build) {
        List<DataType> probeTypes = join.probe().types();
        Partitions probeRows = new Partitions(execution, PositionedBatch.types(probeTypes), join.probeKeys());
        execution.drain(
                join.probe(),
                () -> new BufferingSink(execution, probeTypes, BuildSide.BUFFER_ROWS, probeRows.newWriter()::add));
        // A probe row's matches all come from one partition, in order, and the sort keeps ties in theirs.
        int width = join.types().size();
        Source sorted = new SortedRuns(
                        execution, PositionedBatch.types(join.types()), List.of(SortKey.ascending(width)))
                .fill(new SpilledJoin(execution, join, build, probeRows))
                .rows();
        return new MappedSource(sorted, () -> batch -> new WidenedBatch(batch, width, List.of()));
    }

    @Override
    public Cursor newCursor() {
        return new PartitionCursor();
    }

    @Override
    public int parallelism() {
        return Partitions.COUNT;
    }

    @Override
    public void close() {
        reservations.forEach(MemoryBudget.Reservation::release);
        buildRows.close();
        probeRows.close();
    }

    /** Gives the join's columns and then a rank in the final order. */
    private final class PartitionCursor implements Cursor {
        /** Added to a build row's position, it ranks the row after all probe rows. */
        private static final long AFTER_PROBE_ROWS = 1L << 62;

        private final RunStore.Reader buildReader = buildRows.newReader();
        private final RunStore.Reader probeReader = probeRows.newReader();
        private final MemoryBudget.Reservation reservation = execution.memory().newReservation();
        private final LongVector ranks = new LongVector(DataType.BIGINT);
        private int partition;
        private @Nullable Joining joining;

        private record Joining(JoinTable table, Prober prober, Supplier<@Nullable Batch> pieces) {}

        PartitionCursor() {
            reservations.add(reservation);
        }

        @Override
        public long claim() {
            partition = claimed.getAndIncrement();
            joining = null;
            if (partition >= Partitions.COUNT) {
                return END;
            }
            JoinTable table = buildTable();
            joining = new Joining(table, new Prober(execution, join, table), probeRows.read(partition, probeReader));
            return partition;
        }

        @Override
        public @Nullable Batch next() {
            Joining current = joining;
            if (current == null) {
                return null;
            }
            Batch output = current.prober().next(current.pieces());
            if (output != null) {
                return ranked(output, current.prober().probe(), current.prober().probeRows(), 0);
            }
            joining = null;
            int[] remaining = current.table().remainingRows();
            return remaining.length == 0
                    ? null
                    : ranked(current.table().remainder(), current.table().rows, remaining, AFTER_PROBE_ROWS);
        }

        private JoinTable buildTable() {
            List<VectorBatch> copies = new ArrayList<>(List.of(witness));
            long bytes = 0;
            Supplier<@Nullable Batch> pieces = buildRows.read(partition, buildReader);
            for (Batch piece = pieces.get(); piece != null; piece = pieces.get()) {
                VectorBatch copy =
                        new VectorBatch(PositionedBatch.types(join.build().types()));
                copy.append(piece);
                copies.add(copy);
                bytes += BuildSide.tableBytes(copy);
                reservation.resize(bytes, "one of the " + Partitions.COUNT + " parts of a join's smaller side");
            }
            return new JoinTable(execution, join, copies);
        }

        private Batch ranked(Batch output, Batch origin, int[] originRows, long offset) {
            ranks.gather(origin.column(origin.width() - 1), originRows, output.size());
            for (int row = 0; row < output.size(); row++) {
                ranks.values()[row] += offset;
            }
            return new WidenedBatch(output, List.of(ranks));
        }
    }
}
