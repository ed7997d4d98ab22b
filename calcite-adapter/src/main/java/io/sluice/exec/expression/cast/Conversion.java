package io.sluice.exec.expression.cast;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.core.ScalarKernel;

/** A cast's kernel: converts row after row, and deals with the values that the target type does not have. */
abstract class Conversion implements ScalarKernel {
    final DataType from;
    final DataType to;
    /** Whether such a value gives NULL instead of a failure. */
    final boolean lenient;

    Conversion(DataType from, DataType to, boolean lenient) {
        this.from = from;
        this.to = to;
        this.lenient = lenient;
    }

    /** Whether every value of the source type converts. */
    abstract boolean isTotal();

    @Override
    public final boolean canFail() {
        return !lenient && !isTotal();
    }

    final void reject(Vector source, Vector result, int row) {
        if (lenient || source.isNull(row)) {
            result.setNull(row);
            return;
        }
        String value = String.valueOf(Values.format(source, row));
        String mend = " to " + to + "; TRY_CAST gives NULL for such values";
        if (!from.isText()) {
            throw new SluiceException(ErrorCode.OVERFLOW, "Numeric overflow: cannot cast " + value + mend);
        }
        throw new SluiceException(ErrorCode.INVALID_VALUE, "Cannot cast " + Casts.excerpt(value) + mend);
    }
}
