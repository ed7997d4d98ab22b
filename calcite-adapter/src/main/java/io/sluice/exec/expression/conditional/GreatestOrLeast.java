package io.sluice.exec.expression.conditional;

import io.sluice.column.Vector;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.ScalarKernel;
import java.util.List;

/** GREATEST and LEAST, which pass over NULLs. */
public enum GreatestOrLeast implements ScalarKernel {
    GREATEST,
    LEAST;

    public Expression of(List<Expression> values) {
        List<Expression> unified = Coercion.unify(name(), values);
        return KernelCall.seeingNulls(
                CallNotation.function(name()), unified.getFirst().type(), unified, this);
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        int direction = this == GREATEST ? 1 : -1;
        for (int row = 0; row < result.size(); row++) {
            Vector best = arguments[0];
            for (int i = 1; i < arguments.length; i++) {
                Vector other = arguments[i];
                if (!other.isNull(row) && (best.isNull(row) || direction * other.compare(row, best, row) > 0)) {
                    best = other;
                }
            }
            result.copyRow(row, best, row);
        }
    }

    @Override
    public boolean canFail() {
        return false;
    }
}
