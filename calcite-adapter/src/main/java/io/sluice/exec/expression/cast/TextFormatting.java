package io.sluice.exec.expression.cast;

import io.sluice.column.Slice;
import io.sluice.column.Speller;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.ScalarKernel;

/** Casts any value to text. */
final class TextFormatting implements ScalarKernel {

    @Override
    public void apply(Vector[] arguments, Vector result) {
        Vector source = arguments[0];
        StringVector target = (StringVector) result;
        Speller speller = new Speller();
        for (int row = 0; row < target.size(); row++) {
            if (source.isNull(row)) {
                target.setNull(row);
            } else {
                Slice text = speller.spell(source, row);
                target.set(row, text.bytes(), text.offset(), text.length());
            }
        }
    }

    @Override
    public int cost() {
        return Call.EXPENSIVE;
    }

    @Override
    public boolean canFail() {
        return false;
    }
}
