package io.sluice.exec.window;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.batch.ColumnLists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One use of a window function on columns of the input.
 *
 * @param steps the most rows that LAG, LEAD or NTH_VALUE counts off, or {@link Long#MAX_VALUE} if that is not known
 * @param aggregate what {@link WindowFunction#AGGREGATE} computes; otherwise null
 */
public record WindowCall(
        WindowFunction function,
        List<Integer> arguments,
        boolean ignoreNulls,
        Frame frame,
        long steps,
        @Nullable AggregateCall aggregate) {
    public static WindowCall of(WindowFunction function, List<Integer> arguments, boolean ignoreNulls, Frame frame) {
        return new WindowCall(function, arguments, ignoreNulls, frame, arguments.size() > 1 ? Long.MAX_VALUE : 1, null);
    }

    public static WindowCall of(AggregateCall aggregate, Frame frame) {
        return new WindowCall(WindowFunction.AGGREGATE, aggregate.arguments(), false, frame, 1, aggregate);
    }

    /** A copy of this call that knows its second argument to be a constant with this value. */
    public WindowCall withSteps(long constant) {
        long most = Math.abs(Math.max(constant, -Long.MAX_VALUE));
        return new WindowCall(function, arguments, ignoreNulls, frame, most, aggregate);
    }

    public DataType resultType(List<DataType> inputTypes) {
        return switch (function) {
            case ROW_NUMBER, RANK, DENSE_RANK, NTILE -> DataType.BIGINT;
            case PERCENT_RANK, CUME_DIST -> DataType.DOUBLE;
            case AGGREGATE -> requireNonNull(aggregate).resultType(inputTypes);
            default -> inputTypes.get(arguments.getFirst());
        };
    }

    @Override
    public String toString() {
        String call = aggregate != null ? aggregate.toString() : function + "(" + ColumnLists.describe(arguments) + ")";
        return call + (ignoreNulls ? " IGNORE NULLS" : "") + (frame.equals(Frame.DEFAULT) ? "" : " " + frame);
    }
}
