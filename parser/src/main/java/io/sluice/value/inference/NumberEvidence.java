package io.sluice.value.inference;

import static io.sluice.value.format.Spellings.NO_MARK;
import static io.sluice.value.inference.DecimalMarkEvidence.MISFIT;
import static io.sluice.value.inference.DecimalMarkEvidence.UNIT;
import static io.sluice.value.number.NumberScanner.FRACTION;
import static io.sluice.value.number.NumberScanner.MARK_GROUPS;
import static io.sluice.value.number.NumberScanner.NO_UNIT;
import static io.sluice.value.number.NumberScanner.SPACE_GROUPS;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.value.format.ColumnFormat;
import io.sluice.value.format.NumberFormat;
import io.sluice.value.format.Spellings;
import io.sluice.value.format.TextCause;
import io.sluice.value.format.TextCause.Reason;
import io.sluice.value.number.NumberScanner;
import io.sluice.value.text.Digits;
import io.sluice.value.text.TextCursor;

/** Reads a column's values both with a decimal point and with a decimal comma, and decides between the two. */
final class NumberEvidence {
    private static final int NO_NUMBER = 1;
    /** Has a point or a comma. */
    private static final int MARKED = 1 << 1;
    /** Is a number only with a decimal comma, but could also be a list, as {@code 1,2} could. */
    private static final int COMMA_LIKELY = 1 << 2;
    /** Has a decimal comma and cannot be a list: {@code 1.234,50}, {@code 3,50 €}. */
    private static final int COMMA_CERTAIN = 1 << 3;

    private static final int POINT_CERTAIN = 1 << 4;
    private static final int BARE = 1 << 5;
    /** An integer without a point or comma: a short one has up to three digits, and a long one more. */
    private static final int SHORT_INTEGER = 1 << 6;

    private static final int LONG_INTEGER = 1 << 7;
    /** Has a point or comma, and ends in a zero. */
    private static final int ZERO_LAST = 1 << 8;

    /**
     * In a file that is not comma-separated, this many values with a decimal comma settle the mark, however many
     * integers there are.
     */
    private static final int MANY_COMMAS = 100;

    private static final int MANY_INTEGERS = 10;

    private final Spellings spellings;
    private final TraitSet seen = new TraitSet(NO_NUMBER | MARKED);
    private final DecimalMarkEvidence point = new DecimalMarkEvidence('.');
    private final DecimalMarkEvidence comma = new DecimalMarkEvidence(',');
    private long numbers;
    private long marked;

    NumberEvidence(Spellings spellings) {
        this.spellings = spellings;
    }

    /** How many values are numbers under at least one of the two marks. */
    long count() {
        return numbers;
    }

    void startBatch() {
        seen.startBatch();
        point.seen.startBatch();
        comma.seen.startBatch();
    }

    /** Returns whether the value is a number in some reading. */
    boolean add(TextCursor text, boolean quoted, NumberScanner number, FieldClassifier current) {
        boolean hasMark = Bytes.indexOf(text.bytes, text.at, text.end, (byte) '.') >= 0
                || Bytes.indexOf(text.bytes, text.at, text.end, (byte) ',') >= 0;
        boolean scanned = number.scan(text.bytes, text.at, text.end, '.');
        boolean asPoint = add(point, scanned, number, current);
        if (hasMark) {
            scanned = number.scan(text.bytes, text.at, text.end, ',');
        }
        boolean asComma = add(comma, scanned, number, current);
        if (!asPoint && !asComma) {
            seen.add(NO_NUMBER, current);
            return false;
        }
        int traits = (quoted ? 0 : BARE) | (hasMark ? MARKED : 0) | (asComma ? 0 : POINT_CERTAIN);
        if (!hasMark) {
            traits |= number.wholeDigits > 3 ? LONG_INTEGER : SHORT_INTEGER;
        } else if (text.last() == '0') {
            traits |= ZERO_LAST;
        }
        if (!asPoint && !mayBeAddress(text, number)) {
            boolean ornate = number.has(MARK_GROUPS | SPACE_GROUPS | NumberScanner.EXPONENT);
            traits |= COMMA_LIKELY | ((number.has(FRACTION) && ornate) || number.unit != NO_UNIT ? COMMA_CERTAIN : 0);
        }
        seen.add(traits, current);
        numbers++;
        marked += hasMark ? 1 : 0;
        return true;
    }

    /** Counts numbers that show nothing new. */
    void addAlike(int count, int withMark) {
        numbers += count;
        marked += withMark;
    }

    void merge(NumberEvidence other) {
        seen.merge(other.seen);
        point.merge(other.point);
        comma.merge(other.comma);
        numbers += other.numbers;
        marked += other.marked;
    }

    boolean fitsAll() {
        return point.fitsAll() || comma.fitsAll();
    }

    /** Whether the values have points or commas, but none of them settles which is the decimal mark. */
    boolean isMarkOpen() {
        return seen.has(MARKED) && comma.fitsAll() && !seen.has(COMMA_CERTAIN);
    }

    boolean isAmbiguous() {
        return spellings.fixedMark() == NO_MARK && seen.has(MARKED) && !showsMark();
    }

    boolean showsMark() {
        return seen.has(POINT_CERTAIN | COMMA_LIKELY);
    }

    boolean hasOnlyDecimalCommas() {
        return spellings.fixedMark() == NO_MARK && seen.has(COMMA_LIKELY) && !seen.has(POINT_CERTAIN);
    }

    /** Whether CAST reads all numbers correctly. It knows no decimal comma, grouping, currency or accounting minus. */
    boolean isCastable(FileConventions file) {
        boolean pointMeant = !seen.has(MARKED)
                || (spellings.fixedMark() != ',' && (seen.has(POINT_CERTAIN) || markOfFile(file) == '.'));
        return pointMeant
                && !seen.has(COMMA_LIKELY)
                && !point.has(MARK_GROUPS | SPACE_GROUPS | NumberScanner.ACCOUNTING | UNIT);
    }

    /** Returns the first value that rules out both decimal marks. */
    TraitSet.Witness misfit() {
        return seen.has(NO_NUMBER)
                ? seen.first(NO_NUMBER)
                : TraitSet.later(point.seen.first(MISFIT), comma.seen.first(MISFIT));
    }

    boolean fits(char mark, DataType type) {
        return (mark == ',' || !point.fitsAll() ? comma : point).fits(type);
    }

    void vote(FileConventions file) {
        if (fitsAll() && (point.fitsAll() ? point : comma).lastingObstacle() == null) {
            file.bareNumbers |= seen.has(BARE);
            file.decimalPoint |= seen.has(POINT_CERTAIN);
            file.decimalComma |= !point.fitsAll() && showsComma(file.separator);
        }
    }

    /** Infers the type of values that are all numbers under one of the two marks. */
    InferredType infer(FileConventions file, ColumnFormat text, TraitSet.Witness first) {
        char mark = mark(file);
        boolean settled = isMarkSettled(file);
        DecimalMarkEvidence reading = mark == ',' || !point.fitsAll() ? comma : point;
        TextCause cause = reading.lastingObstacle();
        if (cause != null) {
            return new InferredType(text, settled || cause.reason() != Reason.TOO_PRECISE, cause);
        }
        cause = mark == NO_MARK
                ? seen.first(MARKED).blame(Reason.UNDECIDED_DECIMAL_SEPARATOR, true)
                : reading.passingObstacle();
        if (cause == null && isNeedlesslyQuoted(reading)) {
            settled = false;
            cause = file.bareNumbers ? first.blame(Reason.QUOTED, reading.sortsBadlyAsText()) : null;
        }
        return cause == null
                ? new InferredType(reading.format(spellings), settled, null)
                : new InferredType(text, false, cause);
    }

    /**
     * Returns the format for a declared type. Values that are not numbers are bad rows, and do not count against a
     * mark.
     */
    InferredType declare(DataType type, FileConventions file) {
        char mark = spellings.fixedMark();
        boolean settled = true;
        if (mark == NO_MARK && seen.has(MARKED)) {
            settled = seen.has(POINT_CERTAIN) != seen.has(COMMA_LIKELY);
            if (seen.has(POINT_CERTAIN | COMMA_LIKELY)) {
                mark = seen.has(POINT_CERTAIN) ? '.' : ',';
            } else {
                mark = markOfFile(file);
            }
        }
        if (type.kind() == DataType.Kind.DECIMAL && type.precision() == 0) {
            // The type was declared as DECIMAL without a scale, so the scale is known only after all values.
            DataType widest = (mark == ',' ? comma : point).widestDecimal();
            return new InferredType(NumberFormat.declared(spellings, widest, mark), false, null);
        }
        return new InferredType(NumberFormat.declared(spellings, type, mark), settled, null);
    }

    private boolean add(DecimalMarkEvidence reading, boolean scanned, NumberScanner number, FieldClassifier current) {
        boolean fits = scanned && (spellings.fixedMark() == NO_MARK || spellings.fixedMark() == reading.mark);
        if (fits) {
            reading.add(number, current);
        } else {
            reading.seen.add(MISFIT, current);
        }
        return fits;
    }

    /** Whether a number that is grouped by points could be {@code 192.168.100.200}. */
    private static boolean mayBeAddress(TextCursor text, NumberScanner number) {
        if (number.traits != MARK_GROUPS || Math.ceilDiv(number.wholeDigits, 3) != 4 || number.unit != NO_UNIT) {
            return false;
        }
        for (int end = text.end; end - 3 >= text.at; end -= 4) {
            if (Digits.digits(text.bytes, end - 3, 3) > 255) {
                return false;
            }
        }
        return true;
    }

    private char mark(FileConventions file) {
        if (spellings.fixedMark() != NO_MARK) {
            return spellings.fixedMark();
        }
        if (!seen.has(MARKED) || !comma.fitsAll()) {
            return '.';
        }
        if (point.fitsAll()) {
            return markOfFile(file);
        }
        if (seen.has(COMMA_CERTAIN)) {
            return ',';
        }
        // In a comma-separated file whose other columns have decimal points, a quoted "1,2" is a list.
        boolean contradicted = file.decimalPoint && file.separator.equals(",");
        boolean shown = showsComma(file.separator) || file.decimalComma || spellings.likelyMark() == ',';
        return seen.has(COMMA_LIKELY) && shown && !contradicted ? ',' : NO_MARK;
    }

    /** Chooses the decimal mark for values such as {@code 1.234}, which fit both readings. */
    private char markOfFile(FileConventions file) {
        if (file.decimalPoint != file.decimalComma) {
            return file.decimalPoint ? '.' : ',';
        }
        if (spellings.likelyMark() != NO_MARK) {
            return spellings.likelyMark();
        }
        if (point.has(UNIT) && (point.unit() == '$' || point.unit() == '£' || point.unit() == '¥')) {
            return '.';
        }
        boolean commas = point.has(MARK_GROUPS);
        if (!commas && !point.has(UNIT) && !file.separator.equals(";")) {
            return '.';
        }
        if (commas == comma.has(MARK_GROUPS) || !showsGroups(commas && file.separator.equals(","))) {
            return NO_MARK;
        }
        return commas ? '.' : ',';
    }

    /**
     * Whether the mark in values such as 1.200 groups thousands. The column must have short integers (950) and no long
     * ones (1200), and show one more sign. The mark is also the file's separator, which a decimal comma seldom is; or a
     * value ends in zero, although 950 was not padded to 950.000; or integers are too frequent for values that have
     * three decimals.
     */
    private boolean showsGroups(boolean markSeparates) {
        return seen.has(SHORT_INTEGER)
                && !seen.has(LONG_INTEGER)
                && (markSeparates
                        || seen.has(ZERO_LAST)
                        || (marked > 2 && numbers - marked >= Math.max(marked / 10, MANY_INTEGERS)));
    }

    private boolean showsComma(String separator) {
        if (!seen.has(COMMA_LIKELY) || seen.has(COMMA_CERTAIN)) {
            return seen.has(COMMA_CERTAIN);
        }
        return separator.equals(",")
                ? marked == numbers || (marked >= 2 && 3 * marked >= numbers)
                : marked >= MANY_COMMAS
                        || (10 * marked >= numbers && (marked > 1 || numbers == 1 || separator.equals(";")));
    }

    private boolean isMarkSettled(FileConventions file) {
        return spellings.fixedMark() != NO_MARK
                || !isMarkOpen()
                || (seen.has(COMMA_LIKELY) && marked >= MANY_COMMAS && !file.separator.equals(","));
    }

    private boolean isNeedlesslyQuoted(DecimalMarkEvidence reading) {
        return !seen.has(BARE)
                && !reading.has(UNIT | MARK_GROUPS | SPACE_GROUPS)
                && !(reading.mark == ',' && reading.has(FRACTION));
    }
}
