package io.sluice.exec.expression.cast;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Decimals;
import io.sluice.exec.expression.core.DoubleDigits;
import io.sluice.exec.expression.core.Int128;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.value.text.Digits;
import java.math.RoundingMode;

/** Casts among numbers and booleans. Decimals round half away from zero; a double becomes an integer half to even. */
final class NumberConversion extends Conversion {

    NumberConversion(DataType from, DataType to, boolean lenient) {
        super(from, to, lenient);
    }

    @Override
    boolean isTotal() {
        return !to.isExact()
                || (from.isExact()
                        && to.scale() >= from.scale()
                        && (TypeRules.wholeDigits(to) > TypeRules.wholeDigits(from)
                                || (to.kind() == Kind.DECIMAL
                                        && TypeRules.wholeDigits(to) == TypeRules.wholeDigits(from))));
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        LongVector source = (LongVector) arguments[0];
        LongVector target = (LongVector) result;
        int size = result.size();
        if (to.kind() == Kind.BOOLEAN) {
            for (int row = 0; row < size; row++) {
                target.set(row, 1 ^ Bits.isZero(source.orderedValue(row) | source.carry(row)));
            }
        } else if (to.kind() == Kind.DOUBLE) {
            for (int row = 0; row < size; row++) {
                target.setDouble(row, Decimals.toDouble(source, row));
            }
        } else if (from.kind() == Kind.DOUBLE) {
            for (int row = 0; row < size; row++) {
                if (!trySet(target, row, source.getDouble(row))) {
                    reject(source, target, row);
                }
            }
        } else if (!tryWiden(source, target)) {
            Int128 scratch = new Int128();
            for (int row = 0; row < size; row++) {
                if (!Decimals.tryRound(source, target, row, to.scale(), RoundingMode.HALF_UP, scratch)) {
                    reject(source, target, row);
                }
            }
        }
    }

    /** The usual implicit cast: one multiplication a row, if no product leaves 64 bits. */
    private boolean tryWiden(LongVector source, LongVector target) {
        int added = to.scale() - from.scale();
        if (source.isWide() || !isTotal() || added > Digits.LONG_DIGITS) {
            return false;
        }
        long factor = Digits.powerOfTen(added);
        long[] input = source.values();
        long[] output = target.values();
        long overflow = 0;
        for (int row = 0; row < target.size(); row++) {
            output[row] = input[row] * factor;
            overflow |= Decimals.productOverflow(input[row], factor);
        }
        return overflow == 0;
    }

    private boolean trySet(LongVector target, int row, double value) {
        if (TypeRules.isInteger(to)) {
            double rounded = Math.rint(value);
            target.set(row, (long) rounded);
            return rounded >= -0x1p63 && rounded < 0x1p63 && Decimals.fits((long) rounded, to);
        }
        if (DoubleDigits.hasFewUnits(value, to.scale())) {
            target.set(row, (long) DoubleDigits.toUnits(value, to.scale(), RoundingMode.HALF_UP));
            return Decimals.fits(target.get(row), to);
        }
        return Double.isFinite(value)
                && Decimals.trySet(
                        target,
                        row,
                        DoubleDigits.toDecimal(value, to.scale(), RoundingMode.HALF_UP)
                                .unscaledValue());
    }
}
