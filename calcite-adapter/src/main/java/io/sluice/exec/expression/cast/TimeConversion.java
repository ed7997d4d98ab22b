package io.sluice.exec.expression.cast;

import static io.sluice.column.Values.MICROS_PER_DAY;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;

/** Casts among dates, times and timestamps. The two kinds of timestamp differ in name only, since the zone is UTC. */
final class TimeConversion extends Conversion {
    TimeConversion(DataType from, DataType to, boolean lenient) {
        super(from, to, lenient);
    }

    /** Every date converts, since dates are kept within the range of timestamps. */
    @Override
    boolean isTotal() {
        return true;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        long[] input = ((LongVector) arguments[0]).values();
        long[] output = ((LongVector) result).values();
        long unit = from.kind() == Kind.DATE ? MICROS_PER_DAY : 1;
        for (int row = 0; row < result.size(); row++) {
            long micros = input[row] * unit;
            output[row] = switch (to.kind()) {
                case DATE -> Math.floorDiv(micros, MICROS_PER_DAY);
                case TIME -> Math.floorMod(micros, MICROS_PER_DAY);
                default -> micros;
            };
        }
    }
}
