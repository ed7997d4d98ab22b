package io.sluice.exec.expression.numeric;

import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.ScalarKernel;

/** Arithmetic on doubles as IEEE 754 has it, except that dividing by zero fails. */
final class DoubleArithmetic implements ScalarKernel {
    private final Arithmetic operator;
    private final boolean mayDivideByZero;

    DoubleArithmetic(Arithmetic operator, boolean mayDivideByZero) {
        this.mayDivideByZero = mayDivideByZero;
        this.operator = operator;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        LongVector left = (LongVector) arguments[0];
        LongVector right = (LongVector) arguments[1];
        LongVector target = (LongVector) result;
        for (int row = 0; row < target.size(); row++) {
            double a = left.getDouble(row);
            double b = right.getDouble(row);
            if (mayDivideByZero && b == 0 && !target.isNull(row)) {
                throw ArithmeticCalls.divisionByZero();
            }
            target.setDouble(
                    row,
                    switch (operator) {
                        case ADD -> a + b;
                        case SUBTRACT -> a - b;
                        case MULTIPLY -> a * b;
                        case DIVIDE -> a / b;
                        case MODULO -> a % b;
                    });
        }
    }

    @Override
    public boolean canFail() {
        return mayDivideByZero;
    }
}
