package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.exec.Columns;
import java.util.List;

/**
 * A running state from which aggregate functions get their results. Calls with equal folds share one, as SUM and AVG of
 * a column do.
 *
 * @param feed which input updates it: 0 for the operator's own rows, or one of the sets of distinct values
 */
record Fold(Kind kind, List<Integer> columns, RowChoice choice, int feed) {
    enum Kind {
        COUNT,
        EXACT_SUM,
        /** Of one column, or of the product of two. */
        REAL_SUM,
        MIN,
        MAX,
        BIT_AND,
        BIT_OR,
        BIT_XOR,
        /** Of (value, key, position): the value in the first row with the least key. */
        AT_LEAST,
        AT_GREATEST
    }

    Accumulator newAccumulator(List<DataType> inputTypes) {
        List<DataType> types = Columns.pick(inputTypes, columns);
        return switch (kind) {
            case COUNT -> new CountAccumulator();
            case EXACT_SUM -> new ExactSumAccumulator(types.get(0).scale());
            case REAL_SUM -> new RealSumAccumulator();
            case MIN, MAX -> new ExtremeAccumulator(types, 0, kind == Kind.MAX);
            case AT_LEAST, AT_GREATEST -> new ExtremeAccumulator(types, 1, kind == Kind.AT_GREATEST);
            case BIT_AND, BIT_OR, BIT_XOR -> new BitAccumulator(types.get(0), kind);
        };
    }
}
