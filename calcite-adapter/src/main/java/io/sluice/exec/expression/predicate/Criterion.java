package io.sluice.exec.expression.predicate;

import io.sluice.column.Vector;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A test of one value against constants, which a {@link Match} applies. It never fails. */
public interface Criterion {
    /** Writes the rows that pass, in order, and returns how many there are. NULL rows may be among them. */
    int select(Vector values, int[] rows);

    /** The test in SQL. */
    String describe(Expression value, boolean negated);

    /** Intervals, in ascending order, that hold all values that pass; or null if those may lie anywhere. */
    default @Nullable List<ValueInterval> intervals() {
        return null;
    }

    /** The instance for one evaluator. Criteria that keep state between batches make a new one. */
    default Criterion forThread() {
        return this;
    }

    default int cost() {
        return Call.CHEAP;
    }
}
