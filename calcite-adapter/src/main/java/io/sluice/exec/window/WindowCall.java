package io.sluice.exec.window;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.exec.Columns;
import io.sluice.exec.aggregate.AggregateCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One use of a window function on columns of the input.
 *
 * @param aggregate what {@link WindowFunction#AGGREGATE} computes; otherwise null
 */
public record WindowCall(
        WindowFunction function,
        List<Integer> arguments,
        boolean ignoreNulls,
        Frame frame,
        @Nullable AggregateCall aggregate) {
    public static WindowCall of(WindowFunction function, List<Integer> arguments, boolean ignoreNulls, Frame frame) {
        return new WindowCall(function, arguments, ignoreNulls, frame, null);
    }

    public static WindowCall of(AggregateCall aggregate, Frame frame) {
        return new WindowCall(WindowFunction.AGGREGATE, aggregate.arguments(), false, frame, aggregate);
    }

    public DataType resultType(List<DataType> inputTypes) {
        return switch (function) {
            case ROW_NUMBER, RANK, DENSE_RANK, NTILE -> DataType.BIGINT;
            case PERCENT_RANK, CUME_DIST -> DataType.DOUBLE;
            case AGGREGATE -> requireNonNull(aggregate).resultType(inputTypes);
            default -> inputTypes.get(arguments.get(0));
        };
    }

    @Override
    public String toString() {
        String call = aggregate != null ? aggregate.toString() : function + "(" + Columns.describe(arguments) + ")";
        return call + (ignoreNulls ? " IGNORE NULLS" : "") + (frame.equals(Frame.DEFAULT) ? "" : " " + frame);
    }
}
