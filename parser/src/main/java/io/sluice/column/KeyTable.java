package io.sluice.column;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers the distinct rows of some key columns 0, 1, 2 and so on, in order of arrival: the hash table behind GROUP BY,
 * DISTINCT and joins. NULL is a key like any other.
 *
 * <p>A batch is looked up in separate passes, first by hash alone and then column by column. Each pass is a short loop
 * whose cache misses overlap. Only rows that are new, or that met another key with their hash, are handled one by one.
 */
public final class KeyTable {
    public static final int ABSENT = -1;

    /** Marks a row whose hash matched that of a different key. */
    private static final int COLLIDED = -2;

    private static final int FIRST_SLOTS = 1 << 8;
    /** Tables with fewer slots fit a cache anyway, and are kept sparse so that probes seldom take a second step. */
    private static final int SPARSE_SLOTS = 1 << 14;

    private static final int CACHE_BYTES = 1 << 23;

    private static final long TAG = 0xFFFFFFFF00000000L;

    private static final VarHandle SLOTS = MethodHandles.arrayElementVarHandle(long[].class);

    private final Vector[] keys;
    /**
     * Each slot holds a tag (the high half of a key's hash) and the key's number plus one, or 0 if it is free. The tag
     * also picks the first slot to try.
     */
    private long[] slots = new long[FIRST_SLOTS];

    private int size;
    private boolean hasSlots;

    public KeyTable(List<DataType> types) {
        keys = Vector.create(types);
    }

    /** Creates a table over existing rows, to be filled by {@link #claim}. It copies no key, and cannot grow. */
    public KeyTable(Vector[] rows, int count) {
        keys = rows;
        size = count;
        slots = new long
                [Math.toIntExact(
                        Long.highestOneBit(Math.clamp(8L * count, FIRST_SLOTS, SPARSE_SLOTS) + 2L * count) * 2)];
    }

    /**
     * Inserts {@code count} of the table's own rows, from {@code first} on. Each row's number is the index of the first
     * row that was inserted with its key. Threads may call this at the same time.
     */
    public void claim(int first, long[] hashes, int count, int[] numbers) {
        int mask = slots.length - 1;
        for (int i = 0; i < count; i++) {
            // This pass only prefetches the slots, so that their cache misses overlap.
            probe(hashes, i, 0, numbers);
        }
        for (int i = 0; i < count; i++) {
            int index = (int) (hashes[i] >>> 32) & mask;
            long own = (hashes[i] & TAG) | (first + i + 1);
            long slot;
            do {
                slot = slots[index];
                slot = slot != 0 ? slot : (long) SLOTS.compareAndExchange(slots, index, 0L, own);
                index = (index + 1) & mask;
            } while (slot != 0 && !((slot ^ own) >>> 32 == 0 && matches(keys, first + i, (int) slot - 1)));
            numbers[i] = slot == 0 ? first + i : (int) slot - 1;
        }
    }

    public int size() {
        return size;
    }

    /** One key column, by key number. */
    public Vector keys(int column) {
        return keys[column];
    }

    /** Forgets all keys, and keeps the room they took. */
    public void clear() {
        if (hasSlots) {
            Arrays.fill(slots, 0);
        }
        hasSlots = false;
        size = 0;
        for (Vector key : keys) {
            key.reset(0);
        }
    }

    public long usedBytes() {
        long bytes = 3L * size * Long.BYTES;
        for (Vector key : keys) {
            bytes += key.usedBytes();
        }
        return bytes;
    }

    /** Writes each row's key number, or {@link #ABSENT}. Threads may call this at the same time. */
    public void find(Vector[] columns, long[] hashes, int count, int[] numbers) {
        if (findCandidates(columns, hashes, count, numbers)) {
            for (int row = 0; row < count; row++) {
                if (numbers[row] == COLLIDED) {
                    numbers[row] = (int) slots[slotOf(columns, row, hashes[row])] - 1;
                }
            }
        }
    }

    /** Writes each row's key number, adding copies of the keys that are new. */
    public void findOrAdd(Vector[] columns, long[] hashes, int count, int[] numbers) {
        hasSlots = true;
        findCandidates(columns, hashes, count, numbers);
        for (int row = 0; row < count; row++) {
            if (numbers[row] < 0) {
                numbers[row] = findOrAdd(columns, row, hashes[row]);
            }
        }
    }

    /**
     * Gives every row a new number without looking up its key. After this, no look-up is allowed until the table is
     * cleared.
     */
    public void append(Vector[] columns, int count, int[] numbers) {
        for (int column = 0; column < keys.length; column++) {
            keys[column].append(columns[column]);
        }
        for (int row = 0; row < count; row++) {
            numbers[row] = size + row;
        }
        size += count;
    }

    /** Returns whether any row is left as {@link #COLLIDED}. */
    private boolean findCandidates(Vector[] columns, long[] hashes, int count, int[] numbers) {
        for (int first = 0; first < count; first += Long.SIZE) {
            // Probe in rounds, one slot further each time, so that no branch depends on what a slot holds.
            long unsettled = 0;
            for (int row = first; row < Math.min(count, first + Long.SIZE); row++) {
                unsettled |= probe(hashes, row, 0, numbers) << row;
            }
            for (int step = 1; unsettled != 0; step++) {
                long rows = unsettled;
                for (unsettled = 0; rows != 0; rows &= rows - 1) {
                    int row = first + Long.numberOfTrailingZeros(rows);
                    unsettled |= probe(hashes, row, step, numbers) << row;
                }
            }
        }
        boolean collided = false;
        for (int column = 0; size > 0 && column < keys.length; column++) {
            collided |= verify(keys[column], columns[column], count, numbers);
        }
        return collided;
    }

    /**
     * Writes the key number in one slot as a row's candidate. Returns 1 if the slot holds another hash, so that probing
     * must go on.
     */
    private long probe(long[] hashes, int row, int step, int[] numbers) {
        long slot = slots[((int) (hashes[row] >>> 32) + step) & (slots.length - 1)];
        numbers[row] = (int) slot - 1;
        return (-((slot ^ hashes[row]) >>> 32) & (slot | -slot)) >>> 63;
    }

    private static boolean verify(Vector known, Vector column, int count, int[] numbers) {
        boolean collided =
                (known.mayHaveNulls() || column.mayHaveNulls()) && verifyNulls(known, column, count, numbers);
        if (column instanceof StringVector strings) {
            return verifyStrings((StringVector) known, strings, count, numbers) || collided;
        }
        if (column instanceof LongVector longs && longs.isPlain() && ((LongVector) known).isPlain()) {
            return verifyLongs(((LongVector) known).values(), longs.values(), count, numbers) || collided;
        }
        for (int row = 0; row < count; row++) {
            if (numbers[row] >= 0 && !column.matches(row, known, numbers[row])) {
                numbers[row] = COLLIDED;
                collided = true;
            }
        }
        return collided;
    }

    private static boolean verifyNulls(Vector known, Vector column, int count, int[] numbers) {
        boolean collided = false;
        for (int row = 0; row < count; row++) {
            int absent = numbers[row] >> 31;
            int number = numbers[row] & ~absent;
            if (((column.nullWord(row >>> 6) >>> row ^ known.nullWord(number >>> 6) >>> number) & 1 & ~absent) != 0) {
                numbers[row] = COLLIDED;
                collided = true;
            }
        }
        return collided;
    }

    private static boolean verifyStrings(StringVector known, StringVector column, int count, int[] numbers) {
        boolean collided = false;
        if (known.usedBytes() > CACHE_BYTES) {
            collided = verifyEnds(known, column, count, numbers);
        }
        long[] views = column.views();
        long[] knownViews = known.views();
        for (int row = 0; row < count; row++) {
            int absent = numbers[row] >> 31;
            int at = 2 * (numbers[row] & ~absent);
            long head = views[2 * row];
            long doubt = (head ^ knownViews[at])
                    | (views[2 * row + 1] ^ knownViews[at + 1])
                    | (Views.MAX_INLINE - Views.length(head)) >> 31;
            if ((doubt & ~absent) != 0 && !column.equalAt(row, known, numbers[row])) {
                numbers[row] = COLLIDED;
                collided = true;
            }
        }
        return collided;
    }

    /**
     * Compares only the lengths and the first and last bytes of long strings. This loop is so short that its cache
     * misses overlap, and the full comparison then finds the bytes in the cache.
     */
    private static boolean verifyEnds(StringVector known, StringVector column, int count, int[] numbers) {
        boolean collided = verifyHeads(known.views(), column.views(), count, numbers);
        for (int row = 0; row < count; row++) {
            if (numbers[row] >= 0
                    && !Views.isInline(column.head(row))
                    && known.ends(numbers[row]) != column.ends(row)) {
                numbers[row] = COLLIDED;
                collided = true;
            }
        }
        return collided;
    }

    private static boolean verifyHeads(long[] known, long[] views, int count, int[] numbers) {
        boolean collided = false;
        for (int row = 0; row < count; row++) {
            int absent = numbers[row] >> 31;
            if (((views[2 * row] ^ known[2 * (numbers[row] & ~absent)]) & ~absent) != 0) {
                numbers[row] = COLLIDED;
                collided = true;
            }
        }
        return collided;
    }

    private static boolean verifyLongs(long[] known, long[] values, int count, int[] numbers) {
        boolean collided = false;
        for (int row = 0; row < count; row++) {
            int absent = numbers[row] >> 31;
            if (((values[row] ^ known[numbers[row] & ~absent]) & ~absent) != 0) {
                numbers[row] = COLLIDED;
                collided = true;
            }
        }
        return collided;
    }

    private int findOrAdd(Vector[] columns, int row, long hash) {
        int index = slotOf(columns, row, hash);
        if (slots[index] != 0) {
            return (int) slots[index] - 1;
        }
        int number = size++;
        slots[index] = (hash & TAG) | size;
        for (int column = 0; column < keys.length; column++) {
            keys[column].grow(size);
            keys[column].copyRow(number, columns[column], row);
        }
        if (size > slots.length >>> (slots.length < SPARSE_SLOTS ? 3 : 1)) {
            enlarge();
        }
        return number;
    }

    /** The slot that holds a row's key, or the free one where it belongs. */
    private int slotOf(Vector[] columns, int row, long hash) {
        int mask = slots.length - 1;
        for (int index = (int) (hash >>> 32) & mask; ; index = (index + 1) & mask) {
            long slot = slots[index];
            if (slot == 0 || ((slot ^ hash) >>> 32 == 0 && matches(columns, row, (int) slot - 1))) {
                return index;
            }
        }
    }

    private boolean matches(Vector[] columns, int row, int number) {
        for (int column = 0; column < keys.length; column++) {
            if (!columns[column].matches(row, keys[column], number)) {
                return false;
            }
        }
        return true;
    }

    private void enlarge() {
        long[] old = slots;
        slots = new long[2 * old.length];
        int mask = slots.length - 1;
        for (long slot : old) {
            if (slot != 0) {
                int index = (int) (slot >>> 32) & mask;
                while (slots[index] != 0) {
                    index = (index + 1) & mask;
                }
                slots[index] = slot;
            }
        }
    }
}
