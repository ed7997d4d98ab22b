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

/** What a column's values show when they are read with one decimal mark. */
final class DecimalMarkEvidence {
    // Traits beyond those of the scanner.
    static final int MISFIT = 1 << 16;
    static final int UNIT = 1 << 17;
    static final int NO_SIGN_OF_UNIT = 1 << 18;
    static final int FINITE = 1 << 19;
    private static final int NOT_ACCOUNTING = 1 << 20;

    /** From this scale on, a fraction is taken for a measurement. */
    private static final int LONG_FRACTION = 10;
    /** Digits grouped by spaces, all of one length from this one up, are phone or account numbers. */
    private static final int SPACED_CODE_DIGITS = 9;

    final char mark;
    final TraitSet findings = new TraitSet(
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
        return !findings.has(MISFIT);
    }

    boolean has(int anyOf) {
        return findings.has(anyOf);
    }

    int unit() {
        return greatestUnit;
    }

    void add(NumberScanner number, FieldClassifier current) {
        findings.add(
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
        findings.merge(other.findings);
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

    /** The decimal of the most digits, with as many after the point as the values need and leave room for. */
    DataType widestDecimal() {
        int room = Math.max(0, DataType.MAX_PRECISION - Math.max(0, mostMagnitude));
        return DataType.decimal(DataType.MAX_PRECISION, Math.min(mostScale, room));
    }

    /** Whether the values, as text, sort otherwise than as numbers. */
    boolean sortsBadlyAsText() {
        return fewestDigits != mostDigits || has(NEGATIVE | EXPONENT);
    }

    /** Why values that all fit are text, whatever further values show; or null. */
    @Nullable
    TextCause lastingObstacle() {
        if (has(CODE)) {
            return findings.first(CODE).blame(Reason.CODE, sortsBadlyAsText() && !has(PLUS));
        }
        if (has(UNIT) && (leastUnit != greatestUnit || greatestUnit == '%')) {
            TraitSet.Witness signed = findings.first(UNIT);
            return (has(NO_SIGN_OF_UNIT) ? TraitSet.later(signed, findings.first(NO_SIGN_OF_UNIT)) : signed)
                    .blame(Reason.MIXED_UNITS, true);
        }
        if (has(LOSSY) && (has(EXPONENT | SPECIAL) || mostMagnitude + mostScale > DataType.MAX_PRECISION)) {
            return findings.first(LOSSY).blame(Reason.TOO_PRECISE, true);
        }
        return null;
    }

    /** Why they are text until some further value shows them to be quantities; or null. */
    @Nullable
    TextCause passingObstacle() {
        if (!has(FINITE)) {
            return findings.first(SPECIAL).blame(Reason.TEXT, false);
        }
        if (!has(NOT_ACCOUNTING | FRACTION | UNIT | MARK_GROUPS)) {
            return findings.first(ACCOUNTING).blame(Reason.LIKE_CODE, true);
        }
        if (has(NEGATIVE | FRACTION | SCIENTIFIC | UNIT)) {
            return null;
        }
        if (has(EXPONENT)) {
            return findings.first(EXPONENT).blame(Reason.LIKE_CODE, true);
        }
        if (has(PLUS)) {
            return findings.first(PLUS).blame(Reason.CODE, sortsBadlyAsText());
        }
        if (has(SPACE_GROUPS) && fewestDigits == mostDigits && mostDigits >= SPACED_CODE_DIGITS) {
            return findings.first(SPACE_GROUPS).blame(Reason.TEXT, false);
        }
        return null;
    }

    /** The format of values that meet no obstacle. It takes new traits only where they would change nothing. */
    NumberFormat format(Spellings spellings) {
        DataType type = type();
        int traits = findings.traits() | NEGATIVE | ACCOUNTING | (has(NEGATIVE | FRACTION) ? PLUS : 0);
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
