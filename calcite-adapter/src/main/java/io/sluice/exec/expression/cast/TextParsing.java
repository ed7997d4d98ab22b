package io.sluice.exec.expression.cast;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Call;
import io.sluice.value.format.ValueParsers;

/** Casts text to any other type, straight from its bytes. */
final class TextParsing extends Conversion {
    TextParsing(DataType to, boolean lenient) {
        super(DataType.VARCHAR, to, lenient);
    }

    @Override
    boolean isTotal() {
        return false;
    }

    @Override
    public int cost() {
        return Call.MODERATE;
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        StringVector source = (StringVector) arguments[0];
        Slice text = new Slice();
        for (int row = 0; row < result.size(); row++) {
            if (!source.isNull(row)) {
                source.read(row, text);
                if (!ValueParsers.parse(text.bytes(), text.offset(), text.end(), (LongVector) result, row)) {
                    reject(source, result, row);
                }
            }
        }
    }
}
