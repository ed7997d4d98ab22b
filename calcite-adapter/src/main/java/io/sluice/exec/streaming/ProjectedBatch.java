package io.sluice.exec.streaming;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SelectedBatch;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expressions over another batch, computed on demand. */
public final class ProjectedBatch implements Batch {
    private final List<Expression> expressions;
    private final List<DataType> inputTypes;
    private final @Nullable Evaluator[] evaluators;
    private final @Nullable Vector[] computed;
    /** Evaluators and inputs for parts of the batch; apart from the others, whose results are still in use. */
    private final @Nullable Part[] parts;

    private Batch input = new VectorBatch(0);

    private record Part(Evaluator evaluator, SelectedBatch rows) {}

    public ProjectedBatch(List<Expression> expressions, List<DataType> inputTypes) {
        this.expressions = expressions;
        this.inputTypes = inputTypes;
        evaluators = new Evaluator[expressions.size()];
        computed = new Vector[expressions.size()];
        parts = new Part[expressions.size()];
    }

    /** Moves on to another input batch. */
    public ProjectedBatch over(Batch input) {
        this.input = input;
        Arrays.fill(computed, null);
        return this;
    }

    @Override
    public int size() {
        return input.size();
    }

    @Override
    public int width() {
        return expressions.size();
    }

    @Override
    public Vector column(int column) {
        Vector vector = computed[column];
        if (vector == null) {
            Evaluator evaluator = evaluators[column];
            if (evaluator == null) {
                evaluator = expressions.get(column).newEvaluator();
                evaluators[column] = evaluator;
            }
            vector = evaluator.evaluate(input);
            computed[column] = vector;
        }
        return vector;
    }

    @Override
    public void gather(int column, int[] rows, int count, Vector target) {
        Expression expression = expressions.get(column);
        if (expression instanceof ColumnReference reference) {
            input.gather(reference.column(), rows, count, target);
        } else if (computed[column] != null || count >= size()) {
            target.gather(column(column), rows, count);
        } else {
            Part part = parts[column];
            if (part == null) {
                part = new Part(expression.newEvaluator(), new SelectedBatch(inputTypes));
                parts[column] = part;
            }
            // A copy, because the next part overwrites this one while the target is still in use.
            target.reset(0);
            target.append(part.evaluator.evaluate(part.rows.select(input, rows, count)));
        }
    }
}
