package io.sluice.exec.expression.predicate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import java.util.Arrays;
import java.util.List;

/**
 * An early copy of a condition, which removes rows before the real test meets them. If any row would raise an error, it
 * lets the whole batch through. So a batch costs at most one exception, however many of its rows are bad.
 */
public final class LenientCondition extends Call {
    private LenientCondition(Expression condition) {
        super(DataType.BOOLEAN, List.of(condition), CHEAP, false);
    }

    public static Expression of(Expression condition) {
        return canFail(condition) ? new LenientCondition(condition) : condition;
    }

    @Override
    public Evaluator newEvaluator() {
        Evaluator condition = arguments().getFirst().newEvaluator();
        List<ColumnReference> columns = references(this);
        LongVector allTrue = new LongVector(DataType.BOOLEAN);
        return batch -> {
            // A failure to produce a column is not the condition's, and must be heard of.
            for (ColumnReference column : columns) {
                batch.column(column.column());
            }
            try {
                return condition.evaluate(batch);
            } catch (SluiceException e) {
                if (!isCausedByRow(e.code())) {
                    throw e;
                }
                // The real test raises the error again if the row gets that far.
                allTrue.reset(batch.size());
                Arrays.fill(allTrue.values(), 0, batch.size(), 1);
                return allTrue;
            }
        };
    }

    private static boolean isCausedByRow(ErrorCode code) {
        return code != ErrorCode.CANCELLED && code != ErrorCode.TIMED_OUT && code != ErrorCode.INTERNAL;
    }

    @Override
    public String toString() {
        return CallNotation.function("SCREEN").format(arguments());
    }
}
