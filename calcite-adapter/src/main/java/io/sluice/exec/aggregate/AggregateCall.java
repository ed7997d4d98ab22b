package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.exec.batch.ColumnLists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One use of an aggregate function on columns of the input.
 *
 * @param filterColumn a boolean column that picks the rows to aggregate, or {@link #NO_FILTER}
 * @param order the order in which the function sees a group's rows; empty for that of the input
 */
public record AggregateCall(
        AggregateFunction function, List<Integer> arguments, boolean distinct, int filterColumn, List<SortKey> order) {
    public static final int NO_FILTER = -1;

    /** A call with no DISTINCT, FILTER or ORDER BY. */
    public static AggregateCall of(AggregateFunction function, Integer... arguments) {
        return new AggregateCall(function, List.of(arguments), false, NO_FILTER, List.of());
    }

    public DataType resultType(List<DataType> inputTypes) {
        return function.resultType(ColumnLists.pick(inputTypes, arguments));
    }

    /** Whether the states of parts of a group can be merged into that of the whole. */
    public boolean isMergeable() {
        return !distinct && !function.isHolistic();
    }

    /** The order of its values, with NULL last, if the call only picks from those by rank. Otherwise null. */
    @Nullable
    SortKey ranking() {
        if (!function.isHolistic() || function.isOrderSensitive() || distinct) {
            return null;
        }
        SortKey key = order.isEmpty() ? SortKey.ascending(arguments.getFirst()) : order.getFirst();
        return key.column() == arguments.getFirst() ? new SortKey(key.column(), key.descending(), false) : null;
    }

    /** Whether a group's rows must be brought together by sorting, as a hash table can hold no state for the call. */
    boolean needsSorting() {
        return function.isHolistic() || (function.isOrderSensitive() && distinct);
    }

    @Override
    public String toString() {
        return function + "(" + (distinct ? "DISTINCT " : "")
                + (arguments.isEmpty() ? "*" : ColumnLists.describe(arguments))
                + (order.isEmpty() ? "" : " ORDER BY " + order) + ")"
                + (filterColumn == NO_FILTER ? "" : " FILTER $" + filterColumn);
    }
}
