package io.sluice.exec.expression.predicate;

import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.ScalarKernel;

/** The kernels of IS NULL, IS TRUE, IS FALSE and NOT. */
enum TruthTest implements ScalarKernel {
    IS_NULL,
    IS_NOT_NULL,
    IS_TRUE,
    IS_FALSE,
    NOT;

    @Override
    public void apply(Vector[] arguments, Vector result) {
        Vector source = arguments[0];
        long[] output = ((LongVector) result).values();
        int size = result.size();
        if (this == IS_TRUE) {
            System.arraycopy(((LongVector) source).values(), 0, output, 0, size);
        } else if (this == IS_NULL || this == IS_NOT_NULL) {
            int flip = this == IS_NULL ? 0 : 1;
            for (int row = 0; row < size; row++) {
                output[row] = flip ^ Bits.isNull(source, row);
            }
        } else {
            long[] input = ((LongVector) source).values();
            for (int row = 0; row < size; row++) {
                output[row] = 1 ^ (input[row] | Bits.isNull(source, row));
            }
        }
    }

    @Override
    public boolean canFail() {
        return false;
    }
}
