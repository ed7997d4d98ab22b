package io.sluice.exec.expression.core;

/** A function written for one row. It keeps no state, and sets the row's result once. */
@FunctionalInterface
public interface RowFunction {
    void apply(RowKernel row);
}
