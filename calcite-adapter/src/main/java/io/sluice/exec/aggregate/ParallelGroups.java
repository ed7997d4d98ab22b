package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.KeyTable;
import io.sluice.column.SelectedBatch;
import io.sluice.column.SortKey;
import io.sluice.column.Sorter;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.aggregate.PartitionMerge.Output;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.batch.RowKeys;
import io.sluice.exec.batch.WidenedBatch;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.sort.SortedRuns;
import io.sluice.exec.source.MappedSource;
import io.sluice.exec.source.SlicedSource;
import io.sluice.exec.source.TaskSource;
import io.sluice.exec.spill.BufferingSink;
import io.sluice.exec.spill.Partitions;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Groups rows on all threads. Each thread fills a table of its own. If the groups are few, the tables are merged at the
 * end. Otherwise tables are emptied into {@link Partitions} whenever they fill up, and each partition becomes a morsel
 * of a {@link PartitionMerge}. Where keys hardly repeat within a table, rows go to the partitions unhashed.
 */
final class ParallelGroups {
    /** The feed number for batches of groups that another table {@linkplain GroupTable#stored stored}. */
    static final int STORED = -1;

    /** Up to this many groups come out in order of their first rows; more come out so within each partition. */
    private static final int FEW_GROUPS = 1 << 12;
    /**
     * A table whose keys take more bytes than this never counts as having few groups. A smaller table reserves no
     * memory.
     */
    private static final int FEW_BYTES = 1 << 21;
    /** A table past this size misses the cache on nearly every row. */
    private static final int MOST_GROUPS = 1 << 18;

    /** The rows that are dealt to the partitions at a time while they go there unhashed. */
    private static final int UNHASHED_ROWS = 1 << 13;

    /** Hashing is tried again once a thread has seen this many times the rows. */
    private static final int RETRY_FACTOR = 16;

    private final Execution execution;
    private final Grouping grouping;
    private final List<DataType> storedTypes;
    private final Partitions partitions;
    /** The sinks whose tables may hold groups. */
    private final Queue<Local> locals = new ConcurrentLinkedQueue<>();

    /** Whether the groups in the partitions are known to be more than few. */
    private volatile boolean many;
    /** Until then, their keys. Guarded by this. */
    private @Nullable KeyTable fewKeys;

    ParallelGroups(Execution execution, Grouping grouping) {
        this.execution = execution;
        this.grouping = grouping;
        VectorBatch stored = new GroupTable(grouping).stored();
        storedTypes = IntStream.range(0, stored.width())
                .mapToObj(column -> stored.column(column).type())
                .toList();
        partitions = new Partitions(
                execution, storedTypes, ColumnLists.range(0, grouping.keyTypes().size()));
    }

    /** A sink for one thread's rows of a feed. */
    Sink newSink(int feed) {
        Local local = new Local(feed);
        locals.add(local);
        return local;
    }

    /** The keys and results, once all feeds are drained. Without {@code ordered}, their order may vary. */
    Source result(boolean ordered) {
        return finished(ordered ? List.of(byPosition()) : List.of());
    }

    /** The ordered result, where groups may share their first row, and a key then decides. */
    Source resultByPositionAnd(int key) {
        return finished(List.of(byPosition(), SortKey.ascending(key)));
    }

    /** The groups with their unfinished states, in any order. Call either this or {@link #result}. */
    Source stored() {
        return merged(new Output(storedTypes, GroupTable::stored, List.of()));
    }

    private SortKey byPosition() {
        return SortKey.ascending(grouping.outputTypes().size());
    }

    private Source finished(List<SortKey> order) {
        List<DataType> types = grouping.outputTypes();
        Source rows = merged(new Output(PositionedBatch.types(types), GroupTable::finished, order));
        return new MappedSource(rows, () -> batch -> new WidenedBatch(batch, types.size(), List.of()));
    }

    private Source merged(Output output) {
        List<Local> tables = new ArrayList<>(locals);
        locals.clear();
        if (partitions.isEmpty() && tables.stream().allMatch(local -> isFew(local.table))) {
            Local first = tables.removeLast();
            while (!tables.isEmpty() && partitions.isEmpty()) {
                first.absorb(tables.removeLast());
            }
            if (partitions.isEmpty() && isFew(first.table)) {
                first.reservation.release();
                Batch rows = output.of(first.table, new Sorter(), new SelectedBatch(output.types()));
                return TaskSource.of(output.types(), List.of(rows));
            }
            tables.add(first);
        }
        execution.forEach(tables.size(), index -> tables.get(index).retire());
        Source rows =
                SlicedSource.forCache(new PartitionMerge(execution, grouping, partitions, output), output.types());
        // Few groups come in the same order whether or not their states fitted in memory.
        return many || output.order().isEmpty()
                ? rows
                : new SortedRuns(execution, output.types(), output.order())
                        .fill(rows)
                        .rows();
    }

    /** Finds out whether the groups in the partitions are still few once a table has been added to them. */
    private synchronized void countKeys(GroupTable table) {
        if (many || !isFew(table)) {
            many = true;
            return;
        }
        fewKeys = fewKeys == null ? new KeyTable(grouping.keyTypes()) : fewKeys;
        new RowKeys(ColumnLists.range(0, grouping.keyTypes().size())).findOrAdd(fewKeys, table.stored());
        many = fewKeys.size() > FEW_GROUPS || fewKeys.usedBytes() > FEW_BYTES;
    }

    private static boolean isFew(GroupTable table) {
        return table.size() <= FEW_GROUPS && table.keyBytes() <= FEW_BYTES;
    }

    private final class Local implements Sink {
        private final int feed;
        private final GroupTable table = new GroupTable(grouping);
        private final PositionedBatch positioned = new PositionedBatch();
        private final Partitions.Writer writer = partitions.newWriter();
        private final MemoryBudget.Reservation reservation = execution.memory().newReservation();
        private long reserved;
        private long rows;
        private long rowsBeforeTable;
        private long unhashedUntil;

        Local(int feed) {
            this.feed = feed;
        }

        @Override
        public void accept(Batch batch, long position) {
            boolean unhashed = rowsBeforeTable < unhashedUntil;
            if (feed == STORED) {
                table.merge(batch, unhashed);
            } else {
                // Groups are ordered by their first input row. Only feed 0 has the input rows, so the other feeds get a
                // position that is too late to count.
                table.add(feed, positioned.over(batch, position), feed == 0 ? position : Long.MAX_VALUE / 2, unhashed);
            }
            rows += batch.size();
            if (isFew(table)) {
                keepFewOrFlush();
            } else if (table.size() >= (unhashed ? BufferingSink.bufferRows(UNHASHED_ROWS, rows) : MOST_GROUPS)
                    || !hasRoom()) {
                if (!unhashed && 2 * (rows - rowsBeforeTable) < 3L * table.size()) {
                    unhashedUntil = rows * RETRY_FACTOR;
                }
                rowsBeforeTable = rows;
                flush();
            }
        }

        @Override
        public void finish() {
            if (!isFew(table) || !partitions.isEmpty()) {
                retire();
                locals.remove(this);
            }
        }

        @Override
        public long bufferBytes() {
            return 2 * Math.max(reserved, table.usedBytes());
        }

        /** Merges in the few groups of another thread. */
        void absorb(Local other) {
            table.merge(other.table.stored(), false);
            other.reservation.release();
            keepFewOrFlush();
        }

        /** Empties the table into the partitions for the last time. */
        void retire() {
            flush();
            reservation.release();
        }

        /**
         * A small set of groups stays in the table while it fits. Flushing would free nothing for long, because the
         * next rows would add the same groups again.
         */
        private void keepFewOrFlush() {
            long bytes = table.usedBytes();
            if (bytes <= Math.max(reserved, FEW_BYTES)) {
                return;
            }
            if (grouping.keyTypes().isEmpty()) {
                reservation.resize(2 * bytes, "the values that an aggregate keeps");
            } else if (!reservation.tryKeep(2 * bytes)) {
                flush();
                return;
            }
            reserved = bytes;
        }

        private boolean hasRoom() {
            long bytes = table.usedBytes();
            if (bytes > reserved && bytes <= execution.workingBytesOnAllThreads() && reservation.tryResize(2 * bytes)) {
                reserved = bytes;
            }
            return bytes <= reserved;
        }

        private void flush() {
            if (!many) {
                countKeys(table);
            }
            writer.add(table.stored());
            table.clear();
        }
    }
}
