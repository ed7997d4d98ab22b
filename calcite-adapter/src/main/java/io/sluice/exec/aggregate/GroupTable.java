package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.KeyTable;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.RowKeys;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Groups with their keys, states and first positions, for one thread. Its rows can be stored and merged again. */
final class GroupTable {
    private final int keyCount;
    private final KeyTable keys;
    private final States states;
    private final List<RowKeys> feedKeys;
    private final RowKeys storedKeys;
    /** The position of each group's first row. */
    private final LongVector firstPositions = new LongVector(DataType.BIGINT);

    private int[] zeros = {};

    GroupTable(Grouping grouping) {
        keyCount = grouping.keyTypes().size();
        keys = new KeyTable(grouping.keyTypes());
        states = new States(grouping.recipes(), grouping.feedTypes());
        feedKeys = grouping.feedKeys().stream().map(RowKeys::new).toList();
        storedKeys = new RowKeys(ColumnLists.range(0, keyCount));
        grow();
    }

    /** The number of groups. With no keys there is one, even before any row. */
    int size() {
        return keyCount == 0 ? 1 : keys.size();
    }

    long usedBytes() {
        return keys.usedBytes() + states.usedBytes() + firstPositions.usedBytes();
    }

    long keyBytes() {
        return keys.usedBytes();
    }

    void clear() {
        keys.clear();
        states.clear();
        firstPositions.reset(0);
    }

    /**
     * Adds rows whose positions count up from the given one.
     *
     * @param apart whether each row is made a group of its own, to be merged later; the same until the table is cleared
     */
    void add(int feed, Batch batch, long position, boolean apart) {
        int known = size();
        int[] groups = groupsOf(feedKeys.get(feed), batch, apart);
        // New groups are numbered as they appear.
        for (int row = 0; known < size(); row++) {
            if (groups[row] == known) {
                firstPositions.set(known++, position + row);
            }
        }
        states.add(feed, batch, groups);
    }

    /** Merges in rows that another table {@linkplain #stored stored}; {@code apart} is as for {@link #add}. */
    void merge(Batch stored, boolean apart) {
        int known = size();
        int[] groups = groupsOf(storedKeys, stored, apart);
        long[] first = firstPositions.values();
        Arrays.fill(first, known, size(), Long.MAX_VALUE);
        long[] positions = ((LongVector) stored.column(keyCount)).values();
        for (int row = 0; row < stored.size(); row++) {
            first[groups[row]] = Math.min(first[groups[row]], positions[row]);
        }
        states.merge(stored, keyCount + 1, groups);
    }

    /** A row for each group: keys, first position, states. */
    VectorBatch stored() {
        return withKeys(ColumnLists.concat(List.of(firstPositions), states.vectors()));
    }

    /** A row for each group: keys, results, first position. */
    VectorBatch finished() {
        return withKeys(ColumnLists.concat(states.finish(), List.of(firstPositions)));
    }

    private VectorBatch withKeys(List<Vector> more) {
        Stream<Vector> keyColumns = IntStream.range(0, keyCount).mapToObj(keys::keys);
        return new VectorBatch(size(), Stream.concat(keyColumns, more.stream()).toArray(Vector[]::new));
    }

    private int[] groupsOf(RowKeys rowKeys, Batch batch, boolean apart) {
        if (keyCount == 0) {
            zeros = Scratch.atLeast(zeros, batch.size());
            return zeros;
        }
        int[] groups = apart ? rowKeys.number(batch, keys::append) : rowKeys.findOrAdd(keys, batch);
        grow();
        return groups;
    }

    private void grow() {
        states.grow(size());
        firstPositions.grow(size());
    }
}
