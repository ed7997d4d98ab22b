package io.sluice.exec.expression.predicate;

import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;

/** One of {@code = < <= > >=} with the constant on its right, which is not NULL. */
record Bound(Comparison comparison, Constant constant) {
    boolean limitsBelow() {
        return !comparison.holds(-1);
    }

    boolean limitsAbove() {
        return !comparison.holds(1);
    }

    boolean isInclusive() {
        return comparison.holds(0);
    }
}
