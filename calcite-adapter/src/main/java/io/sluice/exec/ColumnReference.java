package io.sluice.exec;

import io.sluice.column.DataType;

/** The value of an input column. */
public record ColumnReference(int column, DataType type, String name) implements Expression {
    /** A reference with no name, which EXPLAIN shows by its position. */
    public ColumnReference(int column, DataType type) {
        this(column, type, "$" + column);
    }

    @Override
    public Evaluator newEvaluator() {
        return batch -> batch.column(column);
    }

    @Override
    public String toString() {
        return name;
    }
}
