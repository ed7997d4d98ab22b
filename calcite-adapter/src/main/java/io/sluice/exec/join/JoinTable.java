package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.KeyTable;
import io.sluice.column.LongVector;
import io.sluice.column.Search;
import io.sluice.column.SelectedBatch;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.PositionedBatch;
import io.sluice.exec.batch.RowKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a build side in their order, with those of one key chained. Threads probe it at the same time. */
final class JoinTable {
    static final int NONE = KeyTable.ABSENT;

    private static final int TASK_ROWS = 16 * Batch.PREFERRED_ROWS;

    /** The build columns and the position. For outer joins, a row of NULLs follows the {@link #size} real ones. */
    final VectorBatch rows;

    final int size;
    /** For each row, the next with the same key. */
    final int[] next;
    /** Whether no two rows have the same key. */
    final boolean unique;
    /** Which rows have met a match, if the join needs that. Threads only ever write true, so they need no lock. */
    final boolean[] matched;

    private final boolean numbersAreRows;
    private final HashJoin join;
    private final KeyTable keys;
    /** Replaces the hash table if the keys are integers that lie close together. */
    private final @Nullable DenseKeys dense;

    private final int[] firstRows;

    /** Builds the table, and empties the list. Each piece has its positions in a last column, and is sorted by them. */
    JoinTable(Execution execution, HashJoin join, List<VectorBatch> pieces) {
        this.join = join;
        List<DataType> types = PositionedBatch.types(join.build().types());
        rows = inOrder(execution, pieces, types);
        size = rows.size();
        Vector[] keyColumns = join.buildKeys().stream().map(rows::column).toArray(Vector[]::new);
        dense = keyColumns.length == 1 ? DenseKeys.of(keyColumns[0]) : null;
        keys = new KeyTable(keyColumns, dense == null ? size : 0);
        next = new int[size];
        execution.forEach(Math.ceilDiv(size, TASK_ROWS), 0, task -> number(types, task * TASK_ROWS));
        numbersAreRows = IntStream.range(0, size).allMatch(row -> next[row] == row);
        firstRows = new int[dense == null ? size : dense.size()];
        Arrays.fill(firstRows, NONE);
        for (int row = size - 1; row >= 0; row--) {
            int key = next[row];
            next[row] = firstRows[key];
            firstRows[key] = row;
        }
        unique = Arrays.stream(next).allMatch(row -> row == NONE);
        matched = new boolean[join.kind().tracksBuildRows() ? size : 0];
        if (join.kind().keepsUnmatchedProbeRows()) {
            rows.append(ColumnLists.nullRow(types));
        }
    }

    /** For each row of a probe batch, the first build row with its key, or {@link #NONE}. */
    int[] firstMatches(RowKeys probeKeys, Batch probe) {
        int count = probe.size();
        int[] first = dense == null ? probeKeys.find(keys, probe) : findDense(dense, probeKeys, probe);
        for (int row = 0; !numbersAreRows && size > 0 && row < count; row++) {
            int absent = first[row] >> 31;
            first[row] = firstRows[first[row] & ~absent] | absent;
        }
        for (JoinKey key : join.keys()) {
            Vector column = probe.column(key.probeColumn());
            for (int row = 0; !key.nullsEqual() && column.mayHaveNulls() && row < count; row++) {
                first[row] = column.isNull(row) ? NONE : first[row];
            }
        }
        return first;
    }

    /** The build rows that are output once all probe rows have been seen. */
    int[] remainingRows() {
        boolean wanted = join.kind() == JoinKind.RIGHT_SEMI;
        return IntStream.range(0, matched.length)
                .filter(row -> matched[row] == wanted)
                .toArray();
    }

    /** Those rows, as the join outputs them. */
    Batch remainder() {
        int[] remaining = remainingRows();
        if (join.kind().filtersBuildSide()) {
            return new SelectedBatch(join.build().types()).select(rows, remaining, remaining.length);
        }
        return new PairBatch(join, rows)
                .select(
                        ColumnLists.nullRow(join.probe().types()),
                        new int[remaining.length],
                        remaining,
                        remaining.length);
    }

    /** Puts the key numbers of one task's rows in {@link #next}. */
    private void number(List<DataType> types, int first) {
        RowKeys rowKeys = new RowKeys(join.buildKeys());
        VectorBatch part = new VectorBatch(types);
        for (int from = first; from < Math.min(size, first + TASK_ROWS); from += Batch.PREFERRED_ROWS) {
            part.slice(rows, from, Math.min(size, from + Batch.PREFERRED_ROWS));
            int[] numbers = dense == null ? rowKeys.claim(keys, part, from) : findDense(dense, rowKeys, part);
            System.arraycopy(numbers, 0, next, from, part.size());
        }
    }

    private static int[] findDense(DenseKeys dense, RowKeys rowKeys, Batch batch) {
        return rowKeys.number(batch, (columns, count, numbers) -> dense.find((LongVector) columns[0], count, numbers));
    }

    /** Merges the pieces by position, a stretch of one piece at a time. */
    private static VectorBatch inOrder(Execution execution, List<VectorBatch> pieces, List<DataType> types) {
        pieces.removeIf(piece -> piece.size() == 0);
        if (pieces.size() == 1) {
            return pieces.removeFirst();
        }
        int total = Math.toIntExact(pieces.stream().mapToLong(Batch::size).sum());
        List<IntConsumer> copies = new ArrayList<>();
        Vector[] all = Vector.create(types);
        PriorityQueue<Rest> rests = new PriorityQueue<>(Comparator.comparingLong(rest -> rest.position(rest.from())));
        pieces.forEach(piece -> rests.add(new Rest(piece, 0)));
        pieces.clear();
        while (!rests.isEmpty()) {
            Rest rest = rests.remove();
            Rest rival = rests.peek();
            long limit = rival == null ? Long.MAX_VALUE : rival.position(rival.from());
            int to = Search.partitionPoint(rest.from(), rest.piece().size(), row -> rest.position(row) < limit);
            copies.add(column -> all[column].append(rest.piece().column(column), rest.from(), to));
            if (to < rest.piece().size()) {
                rests.add(new Rest(rest.piece(), to));
            }
        }

        execution.forEach(all.length, 0, column -> {
            all[column].reserve(total + 1);
            copies.forEach(copy -> copy.accept(column));
        });
        return new VectorBatch(total, all);
    }

    /** What is left of a piece. */
    private record Rest(VectorBatch piece, int from) {
        long position(int row) {
            return ((LongVector) piece.column(piece.width() - 1)).get(row);
        }
    }
}
