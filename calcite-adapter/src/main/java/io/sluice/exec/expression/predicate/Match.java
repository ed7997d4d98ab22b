package io.sluice.exec.expression.predicate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Call;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a value meets a criterion, or does not; NULL if the value is. */
public final class Match extends Call {
    private final Criterion criterion;
    private final boolean negated;

    private Match(Expression value, Criterion criterion, boolean negated) {
        super(DataType.BOOLEAN, List.of(value), criterion.cost() + (negated ? MODERATE : 0), false);
        this.criterion = criterion;
        this.negated = negated;
    }

    public static Expression of(Expression value, Criterion criterion) {
        return new Match(value, criterion, false).folded();
    }

    Expression value() {
        return arguments().getFirst();
    }

    /** The range that the value must be in, if that is what this tests. */
    @Nullable
    Range range() {
        return !negated && criterion instanceof Range range ? range : null;
    }

    @Nullable
    List<ValueInterval> intervals() {
        return negated ? null : criterion.intervals();
    }

    Match negate() {
        return new Match(value(), criterion, !negated);
    }

    @Override
    public Evaluator newEvaluator() {
        return new Run();
    }

    @Override
    public String toString() {
        return criterion.describe(value(), negated);
    }

    private final class Run implements Evaluator {
        private final Evaluator input = value().newEvaluator();
        private final Criterion test = criterion.forThread();
        private final LongVector result = new LongVector(DataType.BOOLEAN);
        private int[] passed = {};

        @Override
        public Vector evaluate(Batch batch) {
            Vector values = input.evaluate(batch);
            passed = Scratch.atLeast(passed, batch.size());
            int count = test.select(values, passed);
            result.reset(batch.size());
            long[] output = result.values();
            long failing = negated ? 1 : 0;
            Arrays.fill(output, 0, batch.size(), failing);
            for (int i = 0; i < count; i++) {
                output[passed[i]] = 1 - failing;
            }
            result.addNulls(values);
            return result;
        }

        @Override
        public int select(Batch batch, int[] rows) {
            if (negated) {
                return Evaluator.super.select(batch, rows);
            }
            Vector values = input.evaluate(batch);
            int count = test.select(values, rows);
            if (!values.mayHaveNulls()) {
                return count;
            }
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int row = rows[i];
                rows[kept] = row;
                kept += 1 - Bits.isNull(values, row);
            }
            return kept;
        }
    }
}
