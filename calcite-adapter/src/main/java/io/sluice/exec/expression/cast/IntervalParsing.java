package io.sluice.exec.expression.cast;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Call;

/** Casts text to an interval. No interval has both months and a fixed length. */
final class IntervalParsing extends Conversion {
    IntervalParsing(DataType to, boolean lenient) {
        super(DataType.VARCHAR, to, lenient);
    }

    @Override
    boolean isTotal() {
        return false;
    }

    @Override
    public int cost() {
        return Call.EXPENSIVE;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        StringVector source = (StringVector) arguments[0];
        boolean inMonths = to.equals(DataType.INTERVAL_MONTHS);
        for (int row = 0; row < result.size(); row++) {
            IntervalText length = source.isNull(row) ? null : IntervalText.parse(source.getString(row));
            if (length == null || (inMonths ? length.micros() : length.months()) != 0) {
                reject(source, result, row);
            } else {
                ((LongVector) result).set(row, inMonths ? length.months() : length.micros());
            }
        }
    }
}
