package io.sluice.exec.expression.conditional;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.OpenRows;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CASE. A condition sees only the rows that no earlier one took, and a result only the rows that it is for. */
public final class Case extends Call {
    private final List<Expression> conditions;
    /** One for each condition, and then that of ELSE. */
    private final List<Expression> results;

    private Case(List<Expression> conditions, List<Expression> results, List<Expression> all) {
        super(results.getFirst().type(), all, MODERATE, false);
        this.conditions = conditions;
        this.results = results;
    }

    public static Expression of(List<Expression> conditions, List<Expression> results, @Nullable Expression otherwise) {
        List<Expression> given = new ArrayList<>(results);
        given.add(otherwise != null ? otherwise : Constant.of(DataType.VARCHAR, null));
        List<Expression> unified = Coercion.unify("CASE", given);
        List<Expression> openConditions = new ArrayList<>();
        List<Expression> openResults = new ArrayList<>();
        int last = conditions.size();
        for (int i = 0; i < last; i++) {
            Expression condition = Coercion.condition(conditions.get(i));
            if (!(condition instanceof Constant constant)) {
                openConditions.add(condition);
                openResults.add(unified.get(i));
            } else if (Boolean.TRUE.equals(constant.value())) {
                last = i;
            }
        }
        if (openConditions.isEmpty()) {
            return unified.get(last);
        }
        openResults.add(unified.get(last));
        List<Expression> all = new ArrayList<>(openConditions);
        all.addAll(openResults);
        return new Case(openConditions, openResults, all);
    }

    @Override
    public Evaluator newEvaluator() {
        return new Run();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("CASE");
        for (int i = 0; i < conditions.size(); i++) {
            text.append(" WHEN ").append(conditions.get(i)).append(" THEN ").append(results.get(i));
        }
        return text.append(" ELSE ")
                .append(results.get(conditions.size()))
                .append(" END")
                .toString();
    }

    private final class Run implements Evaluator {
        private final Evaluator[] tests = evaluators(conditions);
        private final Evaluator[] values = evaluators(results);
        private final OpenRows open = new OpenRows(Case.this);
        private final Vector result = Vector.create(type());
        private int[] taken = {};

        @Override
        public Vector evaluate(Batch batch) {
            open.begin(batch);
            taken = Scratch.atLeast(taken, batch.size());
            result.reset(batch.size());
            for (int i = 0; i < tests.length && open.count() > 0; i++) {
                int count = tests[i].select(open.asBatch(), taken);
                open.close(taken, count);
                fill(values[i], taken, count);
            }
            fill(values[tests.length], open.rows(), open.count());
            return result;
        }

        private void fill(Evaluator branch, int[] rows, int count) {
            if (count > 0) {
                OpenRows.scatter(branch.evaluate(open.asBatch(rows, count)), rows, result);
            }
        }
    }
}
