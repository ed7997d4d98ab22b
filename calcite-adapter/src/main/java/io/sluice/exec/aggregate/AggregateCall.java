package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.exec.Columns;
import java.util.List;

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
        return function.resultType(Columns.pick(inputTypes, arguments));
    }

    /** Whether a group's rows must be at hand together. */
    boolean needsWholeGroup() {
        return function.isHolistic() || (function.isOrderSensitive() && distinct);
    }

    @Override
    public String toString() {
        return function + "(" + (distinct ? "DISTINCT " : "")
                + (arguments.isEmpty() ? "*" : Columns.describe(arguments))
                + (order.isEmpty() ? "" : " ORDER BY " + order) + ")"
                + (filterColumn == NO_FILTER ? "" : " FILTER $" + filterColumn);
    }
}
