package io.sluice.exec;

import io.sluice.column.DataType;
import java.util.List;

/** A computation on each row of a batch. It is immutable, and its {@code toString} is what EXPLAIN shows. */
public interface Expression {
    DataType type();

    /** The expressions that it is computed from. */
    default List<Expression> arguments() {
        return List.of();
    }

    /** The working state for one thread. */
    Evaluator newEvaluator();
}
