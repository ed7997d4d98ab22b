package io.sluice.exec;

import io.sluice.column.DataType;
import java.util.List;

/** An operator with one input, whose columns it keeps unless it says otherwise. */
public interface SingleInputOperator extends Operator {
    Operator input();

    @Override
    default List<DataType> types() {
        return input().types();
    }

    @Override
    default List<Operator> inputs() {
        return List.of(input());
    }
}
