package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.exec.batch.ColumnLists;
import java.util.List;
import java.util.stream.Stream;

/**
 * A running state from which aggregate functions get their results. Calls with equal folds share one, as SUM and AVG of
 * a column do.
 *
 * @param order for {@link Kind#FIRST_ROW}, by place in {@code columns}
 * @param feed which input updates it: 0 for the operator's own rows, or one of the sets of distinct values
 */
record Fold(Kind kind, List<Integer> columns, List<SortKey> order, RowChoice choice, int feed) {
    enum Kind {
        COUNT,
        EXACT_SUM,
        /** The exact sum of the products of two columns. */
        EXACT_PRODUCT_SUM,
        /** The floating-point sum of one column, or of the products of two. */
        REAL_SUM,
        BIT_AND,
        BIT_OR,
        BIT_XOR,
        /** The values in the first row in an order. */
        FIRST_ROW
    }

    Fold(Kind kind, List<Integer> columns, RowChoice choice, int feed) {
        this(kind, columns, List.of(), choice, feed);
    }

    /** A fold that keeps the first row in an order. The state holds the order's columns as well as the values. */
    static Fold firstRow(List<Integer> values, List<SortKey> order, RowChoice choice, int feed) {
        List<Integer> columns = Stream.concat(values.stream(), order.stream().map(SortKey::column))
                .distinct()
                .toList();
        List<SortKey> placed = order.stream().map(key -> key.among(columns)).toList();
        return new Fold(Kind.FIRST_ROW, columns, placed, choice, feed);
    }

    Accumulator newAccumulator(List<DataType> inputTypes) {
        List<DataType> types = ColumnLists.pick(inputTypes, columns);
        return switch (kind) {
            case COUNT -> new CountAccumulator();
            case EXACT_SUM -> new ExactSumAccumulator(types.getFirst().scale());
            case EXACT_PRODUCT_SUM -> new ExactProductAccumulator();
            case REAL_SUM -> new RealSumAccumulator();
            case FIRST_ROW -> new ExtremeAccumulator(types, order);
            case BIT_AND, BIT_OR, BIT_XOR -> new BitAccumulator(types.getFirst(), kind);
        };
    }
}
