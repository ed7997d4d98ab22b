package io.sluice.exec.expression.predicate;

import io.sluice.column.DataType;
import io.sluice.column.Hashing;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.Search;
import io.sluice.column.Vector;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Constant;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Membership in a list of constants, by binary search. A bitmap of the items' hashes first rules out nearly all
 * other values, without a branch.
 */
final class InList implements Criterion, IntPredicate {
    private static final int ITEMS_SHOWN = 8;

    private final List<Constant> constants;
    private final Vector sorted;
    /** Its length is a power of two, and at least the number of items. */
    private final long[] filter;

    private final Vector[] probed = new Vector[1];
    private int probedRow;
    private long[] hashes = {};

    private InList(List<Constant> constants, Vector sorted, long[] filter) {
        this.constants = constants;
        this.sorted = sorted;
        this.filter = filter;
    }

    /** Takes constants as a {@link Range} of the type does. */
    static InList of(DataType type, List<Constant> constants) {
        Vector sorted = sort(items(type, constants));
        long[] hashes = new long[sorted.size()];
        Hashing.hash(new Vector[] {sorted}, hashes.length, hashes);
        long[] filter = new long[2 * Integer.highestOneBit(hashes.length | 8)];
        for (long hash : hashes) {
            filter[wordOf(hash, filter)] |= 1L << hash;
        }
        return new InList(constants, sorted, filter);
    }

    @Override
    public Criterion forThread() {
        return new InList(constants, sorted, filter);
    }

    @Override
    public int cost() {
        return Call.MODERATE;
    }

    @Override
    public int select(Vector values, int[] rows) {
        int size = values.size();
        probed[0] = values;
        hashes = Scratch.atLeast(hashes, size);
        Hashing.hash(probed, size, hashes);
        int count = 0;
        for (int row = 0; row < size; row++) {
            rows[count] = row;
            count += (int) (filter[wordOf(hashes[row], filter)] >>> hashes[row]) & 1;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            probedRow = rows[i];
            int found = Search.partitionPoint(0, sorted.size(), this);
            if (found < sorted.size() && sorted.matches(found, values, probedRow)) {
                rows[kept++] = probedRow;
            }
        }
        return kept;
    }

    @Override
    public List<ValueInterval> intervals() {
        return IntStream.range(0, sorted.size())
                .filter(item -> item == 0 || !sorted.matches(item, sorted, item - 1))
                .<ValueInterval>mapToObj(item -> (values, row) -> values.compare(row, sorted, item))
                .toList();
    }

    /** Whether an item sorts before the value being searched for. */
    @Override
    public boolean test(int item) {
        return sorted.compare(item, probed[0], probedRow) < 0;
    }

    @Override
    public String describe(Expression value, boolean negated) {
        StringJoiner text = new StringJoiner(", ", value + (negated ? " NOT IN (" : " IN ("), ")");
        for (Constant constant : constants.subList(0, Math.min(constants.size(), ITEMS_SHOWN))) {
            text.add(constant.toString());
        }
        if (constants.size() > ITEMS_SHOWN) {
            text.add("and " + (constants.size() - ITEMS_SHOWN) + " more");
        }
        return text.toString();
    }

    private static int wordOf(long hash, long[] filter) {
        return (int) (hash >>> 6) & (filter.length - 1);
    }

    /** The constants in the given type, without those that no value of it equals. */
    private static Vector items(DataType type, List<Constant> constants) {
        Vector items = Vector.create(type);
        for (Constant constant : constants) {
            if (!LongRange.canPlace(type, constant)) {
                items.append(constant.vector());
                continue;
            }
            BigInteger word = LongRange.word(type, constant, RoundingMode.FLOOR);
            if (word.equals(LongRange.word(type, constant, RoundingMode.CEILING))
                    && word.abs().compareTo(LongRange.INFINITY) < 0) {
                items.grow(items.size() + 1);
                ((LongVector) items).setBigInteger(items.size() - 1, word);
            }
        }
        return items;
    }

    private static Vector sort(Vector items) {
        Integer[] order = new Integer[items.size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        Arrays.sort(order, (left, right) -> items.compare(left, items, right));
        Vector sorted = Vector.create(items.type());
        for (int item : order) {
            sorted.append(items, item, item + 1);
        }
        return sorted;
    }
}
