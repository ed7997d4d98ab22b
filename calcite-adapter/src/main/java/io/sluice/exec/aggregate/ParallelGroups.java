package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SelectedBatch;
import io.sluice.column.SortKey;
import io.sluice.column.Sorter;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Columns;
import io.sluice.exec.Execution;
import io.sluice.exec.MemoryBudget;
import io.sluice.exec.PositionedBatch;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.TaskSource;
import io.sluice.exec.WidenedBatch;
import io.sluice.exec.spill.BufferingSink;
import io.sluice.exec.spill.Partitions;
import io.sluice.exec.spill.RunStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Groups rows on all threads. Each thread fills a table of its own. If the groups are few, the tables are merged at the
 * end. Otherwise tables are emptied into {@link Partitions} whenever they fill up, and each partition becomes a morsel,
 * merged in a table that fits a cache. Where keys hardly repeat within a table, rows go to the partitions unhashed.
 */
final class ParallelGroups {
    /** In place of a feed: batches of groups that another table {@linkplain GroupTable#stored stored}. */
    static final int STORED = -1;

    /** Up to this many groups come out in order of their first rows; more come out so within each partition. */
    private static final int FEW_GROUPS = 1 << 12;
    /** Groups whose keys take more than this are not few, whatever their number. No smaller table is counted. */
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
    private final Queue<Local> locals = new ConcurrentLinkedQueue<>();

    ParallelGroups(Execution execution, Grouping grouping) {
        this.execution = execution;
        this.grouping = grouping;
        VectorBatch stored = new GroupTable(grouping).stored();
        storedTypes = IntStream.range(0, stored.width())
                .mapToObj(column -> stored.column(column).type())
                .toList();
        partitions = new Partitions(
                execution, storedTypes, Columns.range(0, grouping.keyTypes().size()));
    }

    /** A sink for one thread's rows of a feed. */
    Sink newSink(int feed) {
        Local local = new Local(feed);
        locals.add(local);
        return local;
    }

    /** The keys and results, once all feeds are drained. Without {@code ordered}, their order may vary. */
    Source result(boolean ordered) {
        List<SortKey> order = ordered ? List.of(byPosition()) : List.of();
        return merged(grouping.outputTypes(), () -> new Finisher(order)::finish);
    }

    /** The ordered result, where groups may share their first row, and a key then decides. */
    Source resultByPositionAnd(int key) {
        return merged(
                grouping.outputTypes(), () -> new Finisher(List.of(byPosition(), SortKey.ascending(key)))::finish);
    }

    /** In place of the result: the groups with their states, in any order. */
    Source stored() {
        return merged(storedTypes, () -> GroupTable::stored);
    }

    private SortKey byPosition() {
        return SortKey.ascending(grouping.outputTypes().size());
    }

    private Source merged(List<DataType> types, Supplier<Function<GroupTable, Batch>> newFinisher) {
        List<Local> tables = new ArrayList<>(locals);
        locals.clear();
        if (partitions.isEmpty() && tables.stream().allMatch(local -> isFew(local.table))) {
            Local first = tables.get(0);
            for (Local other : tables.subList(1, tables.size())) {
                first.table.merge(other.table.stored(), false);
                other.reservation.release();
            }
            if (isFew(first.table)) {
                first.reservation.release();
                return TaskSource.of(types, List.of(newFinisher.get().apply(first.table)));
            }
            tables.subList(1, tables.size()).clear();
        }
        execution.forEach(tables.size(), index -> {
            tables.get(index).flush();
            tables.get(index).reservation.release();
        });
        return new TaskSource(Partitions.COUNT, types, () -> new Merger(newFinisher.get())::merge, partitions::close);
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
                // Other feeds only revisit groups that the first has seen, so they must not decide a first position.
                table.add(feed, positioned.over(batch, position), feed == 0 ? position : Long.MAX_VALUE / 2, unhashed);
            }
            rows += batch.size();
            if (isFew(table)) {
                // Their order must not depend on what else is running, so they cannot go to the partitions.
                if (table.usedBytes() > Math.max(reserved, FEW_BYTES)) {
                    reserved = table.usedBytes();
                    reservation.resize(2 * reserved, "the values that a GROUP BY keeps");
                }
            } else if (table.size() >= (unhashed ? BufferingSink.bufferRows(UNHASHED_ROWS, rows) : MOST_GROUPS)
                    || !hasRoom()) {
                if (!unhashed && 2 * (rows - rowsBeforeTable) < 3L * table.size()) {
                    unhashedUntil = rows * RETRY_FACTOR;
                }
                rowsBeforeTable = rows;
                flush();
            }
        }

        private boolean hasRoom() {
            long bytes = table.usedBytes();
            if (bytes > reserved && bytes <= execution.workingBytes() && reservation.tryResize(2 * bytes)) {
                reserved = bytes;
            }
            return bytes <= reserved;
        }

        void flush() {
            writer.add(table.stored());
            table.clear();
        }
    }

    /** Turns a table into output rows, for one thread. */
    private final class Finisher {
        private final List<SortKey> order;
        private final Sorter sorter = new Sorter();
        private final SelectedBatch sorted = new SelectedBatch(grouping.outputTypes());

        Finisher(List<SortKey> order) {
            this.order = order;
        }

        Batch finish(GroupTable table) {
            VectorBatch rows = table.finished();
            if (order.isEmpty()) {
                return new WidenedBatch(rows, rows.width() - 1, List.of());
            }
            return sorted.select(rows, sorter.sort(rows, order), rows.size());
        }
    }

    /** Merges partitions, for one thread. */
    private final class Merger {
        private final GroupTable table = new GroupTable(grouping);
        private final RunStore.Reader reader = partitions.newReader();
        private final MemoryBudget.Reservation reservation = execution.memory().newReservation();
        private final Function<GroupTable, Batch> finisher;

        Merger(Function<GroupTable, Batch> finisher) {
            this.finisher = finisher;
        }

        Batch merge(int partition) {
            table.clear();
            Supplier<@Nullable Batch> pieces = partitions.read(partition, reader);
            for (Batch piece = pieces.get(); piece != null; piece = pieces.get()) {
                execution.checkCancelled();
                table.merge(piece, false);
                if (table.size() > FEW_GROUPS || table.usedBytes() > FEW_BYTES) {
                    reservation.resize(
                            2 * table.usedBytes(),
                            "one of the " + Partitions.COUNT + " parts of a GROUP BY or DISTINCT");
                }
            }
            return finisher.apply(table);
        }
    }
}
