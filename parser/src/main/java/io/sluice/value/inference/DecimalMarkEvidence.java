package io.sluice.value.inference;

import static io.sluice.value.number.NumberScanner.ACCOUNTING;
import static io.sluice.value.number.NumberScanner.CODE;
import static io.sluice.value.number.NumberScanner.EXPONENT;
import static io.sluice.value.number.NumberScanner.FRACTION;
import static io.sluice.value.number.NumberScanner.INEXACT;
import static io.sluice.value.number.NumberScanner.LOSSY;
import static io.sluice.value.number.NumberScanner.MARK_GROUPS;
import static io.sluice.value.number.NumberScanner.NEGATIVE;
import static io.sluice.value.number.NumberScanner.NO_UNIT;
import static io.sluice.value.number.NumberScanner.PLUS;
import static io.sluice.value.number.NumberScanner.SCIENTIFIC;
import static io.sluice.value.number.NumberScanner.SPACE_GROUPS;
import static io.sluice.value.number.NumberScanner.SPECIAL;
import static io.sluice.value.number.NumberScanner.WIDE;
import static io.sluice.value.text.Digits.LONG_DIGITS;

import io.sluice.column.DataType;
import io.sluice.value.format.NumberFormat;
import io.sluice.value.format.Spellings;
import io.sluice.value.format.TextCause;
import io.sluice.value.format.TextCause.Reason;
import io.sluice.value.number.NumberScanner;
import org.jspecify.annotations.Nullable;

/** Summarizes a column's values as they read under one decimal mark: the point or the comma. */
final class DecimalMarkEvidence {
    // Traits beyond those of the scanner.
    static final int MISFIT = 1 << 16;
    static final int UNIT = 1 << 17;
    static final int NO_SIGN_OF_UNIT = 1 << 18;
    static final int FINITE = 1 << 19;
    private static final int NOT_ACCOUNTING = 1 << 20;

    /** A fraction of at least this many digits is taken for a measurement, which makes the column DOUBLE. */
    private static final int LONG_FRACTION = 10;
    /**
     * Numbers that are grouped by spaces and all have the same length, of at least this many digits, are phone or
     * account numbers.
     */
    private static final int SPACED_CODE_DIGITS = 9;

    final char mark;
    final TraitSet seen = new TraitSet(
            MISFIT | UNIT | NO_SIGN_OF_UNIT | CODE | PLUS | LOSSY | SPECIAL | SPACE_GROUPS | EXPONENT | ACCOUNTING);

    private int mostMagnitude;
    private int mostScale;
    private int fewestDigits = Integer.MAX_VALUE;
    private int mostDigits;
    private int leastUnit = Integer.MAX_VALUE;
    private int greatestUnit;

    DecimalMarkEvidence(char mark) {
        this.mark = mark;
    }

    boolean fitsAll() {
        return !seen.has(MISFIT);
    }

    boolean has(int anyOf) {
        return seen.has(anyOf);
    }

    int unit() {
        return greatestUnit;
    }

    void add(NumberScanner number, FieldClassifier current) {
        seen.add(
                number.traits
                        | (number.unit == NO_UNIT ? NO_SIGN_OF_UNIT : UNIT)
                        | (number.has(SPECIAL) ? 0 : FINITE)
                        | (number.has(ACCOUNTING) ? 0 : NOT_ACCOUNTING),
                current);
        if (!number.has(EXPONENT)) {
            mostMagnitude = Math.max(mostMagnitude, number.magnitude());
            mostScale = Math.max(mostScale, number.scale);
        }
        fewestDigits = Math.min(fewestDigits, number.wholeDigits);
        mostDigits = Math.max(mostDigits, number.wholeDigits);
        leastUnit = Math.min(leastUnit, number.unit);
        greatestUnit = Math.max(greatestUnit, number.unit);
    }

    void merge(DecimalMarkEvidence other) {
        seen.merge(other.seen);
        mostMagnitude = Math.max(mostMagnitude, other.mostMagnitude);
        mostScale = Math.max(mostScale, other.mostScale);
        fewestDigits = Math.min(fewestDigits, other.fewestDigits);
        mostDigits = Math.max(mostDigits, other.mostDigits);
        leastUnit = Math.min(leastUnit, other.leastUnit);
        greatestUnit = Math.max(greatestUnit, other.greatestUnit);
    }

    /** Whether a decimal or a double holds the values without loss. */
    boolean fits(DataType type) {
        return type.isExact()
                ? type.precision() == 0 || mostMagnitude <= type.precision() - type.scale()
                : !has(LOSSY | INEXACT);
    }

    /** Returns a decimal type of the greatest precision, whose scale is what the values need, as far as it fits. */
    DataType widestDecimal() {
        int room = Math.max(0, DataType.MAX_PRECISION - Math.max(0, mostMagnitude));
        return DataType.decimal(DataType.MAX_PRECISION, Math.min(mostScale, room));
    }

    /** Whether the values, as text, sort otherwise than as numbers. */
    boolean sortsBadlyAsText() {
        return fewestDigits != mostDigits || has(NEGATIVE | EXPONENT);
    }

    /**
     * Returns why the column must be text although all its values are numbers, or null. No further value can change
     * this.
     */
    @Nullable
    TextCause lastingObstacle() {
        if (has(CODE)) {
            return seen.first(CODE).blame(Reason.CODE, sortsBadlyAsText() && !has(PLUS));
        }
        if (has(UNIT) && (leastUnit != greatestUnit || greatestUnit == '%')) {
            TraitSet.Witness signed = seen.first(UNIT);
            return (has(NO_SIGN_OF_UNIT) ? TraitSet.later(signed, seen.first(NO_SIGN_OF_UNIT)) : signed)
                    .blame(Reason.MIXED_UNITS, true);
        }
        if (has(LOSSY) && (has(EXPONENT | SPECIAL) || mostMagnitude + mostScale > DataType.MAX_PRECISION)) {
            return seen.first(LOSSY).blame(Reason.TOO_PRECISE, true);
        }
        return null;
    }

    /** Returns why the values look like codes, or null. A further value may still show that they are quantities. */
    @Nullable
    TextCause passingObstacle() {
        if (!has(FINITE)) {
            return seen.first(SPECIAL).blame(Reason.TEXT, false);
        }
        if (!has(NOT_ACCOUNTING | FRACTION | UNIT | MARK_GROUPS)) {
            return seen.first(ACCOUNTING).blame(Reason.LIKE_CODE, true);
        }
        if (has(NEGATIVE | FRACTION | SCIENTIFIC | UNIT)) {
            return null;
        }
        if (has(EXPONENT)) {
            return seen.first(EXPONENT).blame(Reason.LIKE_CODE, true);
        }
        if (has(PLUS)) {
            return seen.first(PLUS).blame(Reason.CODE, sortsBadlyAsText());
        }
        if (has(SPACE_GROUPS) && fewestDigits == mostDigits && mostDigits >= SPACED_CODE_DIGITS) {
            return seen.first(SPACE_GROUPS).blame(Reason.TEXT, false);
        }
        return null;
    }

    /**
     * Returns the format for a column that has no obstacle. It accepts an unseen trait only if that trait would not
     * have changed the inference.
     */
    NumberFormat format(Spellings spellings) {
        DataType type = type();
        int traits = seen.traits() | NEGATIVE | ACCOUNTING | (has(NEGATIVE | FRACTION) ? PLUS : 0);
        if (type.isExact()) {
            traits |= LOSSY | INEXACT | (type.precision() > 0 ? WIDE : 0);
        } else {
            traits |= EXPONENT | SCIENTIFIC | SPECIAL | WIDE | (has(EXPONENT | SPECIAL) ? INEXACT : 0);
        }
        char knownMark = has(FRACTION | MARK_GROUPS) ? mark : Spellings.NO_MARK;
        return new NumberFormat(spellings, type, type, knownMark, traits & (MISFIT - 1), greatestUnit);
    }

    private DataType type() {
        int digits = mostMagnitude + mostScale;
        if (has(EXPONENT | SPECIAL)
                || digits > DataType.MAX_PRECISION
                || (mostScale >= LONG_FRACTION && !has(INEXACT | LOSSY))) {
            return DataType.DOUBLE;
        }
        if (mostScale == 0 && !has(WIDE)) {
            return DataType.BIGINT;
        }
        return DataType.decimal(digits <= LONG_DIGITS ? LONG_DIGITS : DataType.MAX_PRECISION, mostScale);
    }
}
