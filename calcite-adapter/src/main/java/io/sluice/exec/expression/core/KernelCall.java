package io.sluice.exec.expression.core;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.memory.TextMeter;
import java.time.DateTimeException;
import java.util.List;

/** A call that evaluates all its arguments for all rows, and hands them to a kernel. */
public final class KernelCall extends Call {
    private final CallNotation notation;
    private final ScalarKernel kernel;
    private final boolean strict;

    private KernelCall(
            CallNotation notation, DataType type, List<Expression> arguments, ScalarKernel kernel, boolean strict) {
        super(type, arguments, kernel.cost(), kernel.canFail());
        this.notation = notation;
        this.kernel = kernel;
        this.strict = strict;
    }

    /** A call that is NULL wherever an argument is. */
    public static Expression strict(
            CallNotation notation, DataType type, List<Expression> arguments, ScalarKernel kernel) {
        for (Expression argument : arguments) {
            if (Constant.isNull(argument)) {
                return Constant.of(type, null);
            }
        }
        return new KernelCall(notation, type, arguments, kernel, true).folded();
    }

    /** A call whose kernel decides what NULL arguments mean. */
    public static Expression seeingNulls(
            CallNotation notation, DataType type, List<Expression> arguments, ScalarKernel kernel) {
        return new KernelCall(notation, type, arguments, kernel, false).folded();
    }

    /** A strict call that is written for one row, and may fail. */
    public static Expression byRow(
            CallNotation notation, DataType type, List<Expression> arguments, RowFunction function) {
        return strict(notation, type, arguments, new RowKernel(function, true));
    }

    public ScalarKernel kernel() {
        return kernel;
    }

    @Override
    public Evaluator newEvaluator() {
        return new Run();
    }

    @Override
    public String toString() {
        return notation.format(arguments());
    }

    private final class Run implements Evaluator {
        private final ScalarKernel loop = kernel.forThread();
        private final Evaluator[] inputs = evaluators(arguments());
        private final Vector[] values = new Vector[inputs.length];
        private final Vector result = Vector.create(type());
        private long meteredBytes;

        @Override
        public Vector evaluate(Batch batch) {
            for (int i = 0; i < inputs.length; i++) {
                values[i] = inputs[i].evaluate(batch);
            }
            result.reset(batch.size());
            addNulls();
            try {
                loop.apply(values, result);
            } catch (ArithmeticException | DateTimeException e) {
                String mend = type().isExact() ? "; cast an operand to DOUBLE for a wider range" : "";
                throw new SluiceException(ErrorCode.OVERFLOW, type() + " overflow in " + KernelCall.this + mend, e);
            }
            // A NULL row must hold zero, and the kernel may have written something else there.
            addNulls();
            if (type().isText() && result.retainedBytes() > meteredBytes) {
                TextMeter.add(result.retainedBytes() - meteredBytes);
                meteredBytes = result.retainedBytes();
            }
            return result;
        }

        private void addNulls() {
            if (strict) {
                for (Vector value : values) {
                    result.addNulls(value);
                }
            }
        }
    }
}
