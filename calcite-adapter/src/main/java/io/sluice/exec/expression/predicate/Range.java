package io.sluice.exec.expression.predicate;

import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Comparison;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The values within some bounds, of which at most one limits each side. */
abstract class Range implements Criterion, ValueInterval {
    private final List<Bound> bounds;

    Range(List<Bound> bounds) {
        this.bounds = bounds;
    }

    static Expression match(Expression value, List<Bound> bounds) {
        return Match.of(value, value.type().isText() ? new TextRange(bounds) : new LongRange(value.type(), bounds));
    }

    @Override
    public final List<ValueInterval> intervals() {
        return List.of(this);
    }

    /** The bound, if there is only one. */
    final @Nullable Bound onlyBound() {
        return bounds.size() == 1 ? bounds.getFirst() : null;
    }

    @Override
    public final String describe(Expression value, boolean negated) {
        Bound only = onlyBound();
        if (negated && only != null && only.comparison() == Comparison.EQUAL) {
            return value + " <> " + only.constant();
        }
        StringJoiner text = new StringJoiner(" AND ", negated ? "NOT (" : "", negated ? ")" : "");
        for (Bound bound : bounds) {
            text.add(value + " " + bound.comparison().symbol() + " " + bound.constant());
        }
        return text.toString();
    }
}
