package io.sluice.exec.expression.core;

import io.sluice.column.Vector;

/** The loop that computes a {@link KernelCall} for one batch. */
public interface ScalarKernel {
    /**
     * Sets every row of the result that is not NULL. The result comes with its size, and for a strict call with NULL
     * wherever an argument is: such rows may be overwritten with anything, but must not cause a failure.
     */
    void apply(Vector[] arguments, Vector result);

    /** The instance for one evaluator. Kernels that keep state between batches make a new one. */
    default ScalarKernel forThread() {
        return this;
    }

    default int cost() {
        return Call.CHEAP;
    }

    /** False only if no value makes it throw. */
    default boolean canFail() {
        return true;
    }
}
