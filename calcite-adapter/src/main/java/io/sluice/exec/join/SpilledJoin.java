package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.SortKey;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.batch.WidenedBatch;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.sort.SortedRuns;
import io.sluice.exec.source.MappedSource;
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
 * on its own. A partition that is still too large, as when most rows share a key or have none, is joined a block at a
 * time. The output is then sorted back into the order that the join in memory has, because whether a query spills depends
 * on what else is running, and the order of its rows must not.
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
        // Rows are ranked by their probe row's position, and then by their build row's.
        int width = join.types().size();
        Source sorted = new SortedRuns(
                        execution,
                        ColumnLists.concat(join.types(), List.of(DataType.BIGINT, DataType.BIGINT)),
                        List.of(SortKey.ascending(width), SortKey.ascending(width + 1)))
                .fill(new SpilledJoin(execution, join, build, probeRows))
                .rows();
        return new MappedSource(sorted, () -> batch -> new WidenedBatch(batch, width, List.of()));
    }

    @Override
    public MorselCursor newCursor() {
        return new PartitionCursor();
    }

    @Override
    public int parallelism() {
        // Each thread must hold at least one stored piece, so the largest piece limits the number of threads.
        return Math.min(Partitions.COUNT, execution.threadsReserving(2L * buildRows.largestPieceBytes()));
    }

    @Override
    public void close() {
        reservations.forEach(MemoryBudget.Reservation::release);
        buildRows.close();
        probeRows.close();
    }

    /** Gives the join's columns and then the two ranks. */
    private final class PartitionCursor implements MorselCursor {
        /** Added to a build row's position, it ranks the row after all probe rows. */
        private static final long AFTER_PROBE_ROWS = 1L << 62;

        private final RunStore.Reader buildReader = buildRows.newReader();
        private final RunStore.Reader probeReader = probeRows.newReader();
        private final MemoryBudget.Reservation reservation = execution.memory().newReservation();
        private final LongVector ranks = new LongVector(DataType.BIGINT);
        private final LongVector ranksAmongMatches = new LongVector(DataType.BIGINT);
        private int partition;
        private long blockBytes;
        private Supplier<@Nullable Batch> buildPieces = () -> null;
        /** The first of the partition's build rows that have been in no table yet. */
        private @Nullable VectorBatch nextPiece;

        private MatchedRows matched = new MatchedRows();
        private @Nullable Pass pass;

        /** All probe rows of the partition against a table of as many build rows as fit. */
        private record Pass(JoinTable table, Prober prober, Supplier<@Nullable Batch> pieces) {}

        PartitionCursor() {
            reservations.add(reservation);
        }

        @Override
        public long claim() {
            partition = claimed.getAndIncrement();
            pass = null;
            if (partition >= Partitions.COUNT) {
                return END;
            }
            buildPieces = buildRows.read(partition, buildReader);
            nextPiece = copyNextPiece();
            matched = new MatchedRows();
            pass = startPass();
            return partition;
        }

        @Override
        public @Nullable Batch next() {
            Batch output = null;
            while (output == null && (pass != null || nextPiece != null)) {
                pass = pass == null ? startPass() : pass;
                output = step(pass);
            }
            return output;
        }

        @Override
        public long bufferBytes() {
            return 2 * blockBytes;
        }

        /** The next output of a pass. It ends the pass with the build rows that remain, or with null. */
        private @Nullable Batch step(Pass current) {
            Prober prober = current.prober();
            JoinTable table = current.table();
            Batch output = prober.next(current.pieces());
            if (output != null) {
                ranks.gather(positions(prober.probe()), prober.probeRows(), output.size());
                if (!join.kind().pairs()) {
                    return new WidenedBatch(output, List.of(ranks, ranks));
                }
                ranksAmongMatches.gather(positions(table.rows), prober.buildRows(), output.size());
                return new WidenedBatch(output, List.of(ranks, ranksAmongMatches));
            }
            pass = null;
            int[] remaining = table.remainingRows();
            ranks.gather(positions(table.rows), remaining, remaining.length);
            for (int row = 0; row < remaining.length; row++) {
                ranks.values()[row] += AFTER_PROBE_ROWS;
            }
            return remaining.length == 0 ? null : new WidenedBatch(table.remainder(), List.of(ranks, ranks));
        }

        private Pass startPass() {
            List<VectorBatch> block = new ArrayList<>(List.of(witness));
            long bytes = 0;
            for (; nextPiece != null; nextPiece = copyNextPiece()) {
                long wanted = bytes + BuildSide.tableBytes(nextPiece);
                // Each pass reads all probe rows again, so a block takes a thread's share however short memory is.
                if (bytes == 0 || wanted <= execution.workingBytesOnAllThreads()) {
                    reservation.resize(wanted, "a part of a join's smaller side");
                } else if (!reservation.tryResize(wanted)) {
                    break;
                }
                block.add(nextPiece);
                bytes = wanted;
            }
            blockBytes = bytes;
            JoinTable table = new JoinTable(execution, join, block);
            matched.startPass(nextPiece == null);
            return new Pass(table, new Prober(execution, join, table, matched), probeRows.read(partition, probeReader));
        }

        private @Nullable VectorBatch copyNextPiece() {
            Batch piece = buildPieces.get();
            if (piece == null) {
                return null;
            }
            VectorBatch copy =
                    new VectorBatch(PositionedBatch.types(join.build().types()));
            copy.append(piece);
            return copy;
        }

        private static Vector positions(Batch rows) {
            return rows.column(rows.width() - 1);
        }
    }
}
