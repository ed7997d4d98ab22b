package io.sluice.exec.expression.numeric;

import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Int128;
import io.sluice.exec.expression.core.ScalarKernel;

/** Unary minus, ABS and SIGN, for numbers and intervals. */
public enum SignKernel implements ScalarKernel {
    NEGATE,
    ABS,
    SIGN;

    @Override
    public boolean canFail() {
        return this != SIGN;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        LongVector source = (LongVector) arguments[0];
        LongVector target = (LongVector) result;
        Int128 wide = new Int128();
        for (int row = 0; row < target.size(); row++) {
            long value = source.get(row);
            if (this == SIGN && source.type().kind() == Kind.DOUBLE) {
                target.set(row, (long) Math.signum(source.getDouble(row)));
            } else if (this == SIGN) {
                target.set(row, Long.signum(source.carry(row) != 0 ? source.carry(row) : value));
            } else if (source.type().kind() == Kind.DOUBLE) {
                target.setDouble(row, this == ABS ? Math.abs(source.getDouble(row)) : -source.getDouble(row));
            } else if (source.carry(row) == 0 && value != Long.MIN_VALUE) {
                target.set(row, this == ABS ? Math.abs(value) : -value);
            } else {
                if (wide.load(source, row).signum() < 0 || this == NEGATE) {
                    wide.negate();
                }
                if (!wide.tryStore(target, row)) {
                    throw new ArithmeticException();
                }
            }
        }
    }
}
