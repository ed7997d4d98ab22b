package io.sluice.exec.expression.conditional;

import io.sluice.column.Batch;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.OpenRows;
import java.util.ArrayList;
import java.util.List;

/** The first value that is not NULL. Each is computed only for the rows where all before it are NULL. */
public final class Coalesce extends Call {
    private Coalesce(List<Expression> values) {
        super(values.getFirst().type(), values, MODERATE, false);
    }

    public static Expression of(List<Expression> values) {
        List<Expression> unified = Coercion.unify("COALESCE", values);
        List<Expression> reachable = new ArrayList<>();
        for (Expression value : unified) {
            if (!Constant.isNull(value)) {
                reachable.add(value);
                if (value instanceof Constant) {
                    break;
                }
            }
        }
        if (reachable.isEmpty()) {
            return unified.getFirst();
        }
        return reachable.size() == 1 ? reachable.getFirst() : new Coalesce(reachable);
    }

    @Override
    public Evaluator newEvaluator() {
        return new Run();
    }

    @Override
    public String toString() {
        return CallNotation.function("COALESCE").format(arguments());
    }

    private final class Run implements Evaluator {
        private final Evaluator[] values = evaluators(arguments());
        private final OpenRows open = new OpenRows(Coalesce.this);
        private final Vector result = Vector.create(type());
        private int[] missing = {};

        @Override
        public Vector evaluate(Batch batch) {
            Vector first = values[0].evaluate(batch);
            if (!first.mayHaveNulls()) {
                return first;
            }
            open.begin(batch);
            missing = Scratch.atLeast(missing, batch.size());
            result.reset(batch.size());
            take(first);
            for (int i = 1; i < values.length && open.count() > 0; i++) {
                take(values[i].evaluate(open.asBatch()));
            }
            return result;
        }

        private void take(Vector computed) {
            OpenRows.scatter(computed, open.rows(), result);
            int count = 0;
            for (int position = 0; position < open.count(); position++) {
                missing[count] = position;
                count += Bits.isNull(computed, position);
            }
            open.keep(missing, count);
        }
    }
}
