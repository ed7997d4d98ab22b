package io.sluice.exec.expression.predicate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Syntax;
import java.util.Arrays;
import java.util.List;

/** A condition that lets a whole batch through where it would fail. It thins out rows ahead of the real test. */
public final class Screen extends Call {
    private Screen(Expression condition) {
        super(DataType.BOOLEAN, List.of(condition), CHEAP, false);
    }

    public static Expression of(Expression condition) {
        return canFail(condition) ? new Screen(condition) : condition;
    }

    @Override
    public Evaluator newEvaluator() {
        Evaluator condition = arguments().get(0).newEvaluator();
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
        return Syntax.function("SCREEN").format(arguments());
    }
}
