package io.sluice.exec;

import io.sluice.column.DataType;

/** A computation on each row of a batch. It is immutable, and its {@code toString} is what EXPLAIN shows. */
public interface Expression {
    DataType type();

    /** The working state for one thread. */
    Evaluator newEvaluator();
}
