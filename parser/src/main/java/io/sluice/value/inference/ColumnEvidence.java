package io.sluice.value.inference;

import io.sluice.column.DataType;
import io.sluice.value.format.BooleanFormat;
import io.sluice.value.format.ColumnFormat;
import io.sluice.value.format.NumberFormat;
import io.sluice.value.format.Spellings;
import io.sluice.value.format.TextCause;
import io.sluice.value.format.TextCause.Reason;
import io.sluice.value.format.TextFormat;
import io.sluice.value.text.Digits;
import io.sluice.value.text.TextCursor;

/**
 * Summarizes the values of one column, so that its type can be inferred. The summary holds only flags, counts, minimums
 * and maximums, so the result does not depend on the order of the rows or on how threads share them.
 */
public final class ColumnEvidence {
    /** The trait of every field except NULL and markers such as NA. */
    private static final int VALUE = 1;

    private static final int NO_BOOLEAN = 1 << 1;
    /** A column is surely text once it has this many values, of which less than a quarter are numbers or dates. */
    private static final int ENOUGH_TEXT = 32;

    private final Spellings spellings;
    private final TraitSet seen = new TraitSet(VALUE | NO_BOOLEAN);
    private final NumberEvidence numbers;
    private final TemporalEvidence temporals;
    private long values;

    public ColumnEvidence(Spellings spellings) {
        this.spellings = spellings;
        numbers = new NumberEvidence(spellings);
        temporals = new TemporalEvidence(spellings);
    }

    /** Adds the evidence of other rows. */
    public void merge(ColumnEvidence other) {
        seen.merge(other.seen);
        numbers.merge(other.numbers);
        temporals.merge(other.temporals);
        values += other.values;
    }

    /** Whether no field so far holds anything but NULL or a marker such as NA. */
    public boolean isEmpty() {
        return values == 0;
    }

    /** Whether the column is so clearly text that further rows need not be examined. */
    public boolean isPlainText() {
        return values >= ENOUGH_TEXT
                && seen.has(NO_BOOLEAN)
                && 4 * Math.max(numbers.count(), temporals.count()) < values;
    }

    /** Whether the values can be read in two ways, so that their type may rest on {@link FileConventions}. */
    public boolean isOpenToConventions() {
        return numbers.isMarkOpen() || temporals.isOrderOpen();
    }

    /**
     * Whether some values have two readings, such as {@code 1.214} or {@code 03/02/2024}, and none tells which is
     * meant.
     */
    public boolean isAmbiguous() {
        return numbers.isAmbiguous() || temporals.isAmbiguous();
    }

    /** Whether some value tells the decimal mark or the order of day and month. */
    public boolean showsNotation() {
        return numbers.showsMark() || temporals.showsOrder();
    }

    /** Whether some values show a decimal comma and none a point. In a declared column, a later point would win. */
    public boolean hasOnlyDecimalCommas() {
        return numbers.hasOnlyDecimalCommas();
    }

    /**
     * The narrowest type that holds all values without loss.
     *
     * @param padded whether the spaces around the values are padding to be dropped, if the column is text
     */
    public InferredType infer(FileConventions file, boolean padded) {
        ColumnFormat text = new TextFormat(spellings, padded);
        if (isEmpty()) {
            return new InferredType(text, false, null);
        }
        if (!seen.has(NO_BOOLEAN)) {
            return new InferredType(new BooleanFormat(spellings, false), true, null);
        }
        if (temporals.fitsAll()) {
            return temporals.infer(file, text);
        }
        if (numbers.fitsAll()) {
            return numbers.infer(file, text, seen.first(VALUE));
        }
        if (2 * temporals.count() >= values) {
            return new InferredType(text, true, temporals.obstacle(true));
        }
        return new InferredType(
                text,
                true,
                2 * numbers.count() >= values
                        ? numbers.misfit().blame(Reason.NOT_A_NUMBER, true)
                        : TraitSet.later(numbers.misfit(), seen.first(NO_BOOLEAN))
                                .blame(Reason.TEXT, false));
    }

    /**
     * Returns the format for a declared type. The evidence decides only the decimal mark, or the order of day and
     * month.
     */
    public InferredType declare(DataType type, FileConventions file) {
        if (type.isText()) {
            return new InferredType(new TextFormat(spellings, false), true, null);
        }
        if (type.kind() == DataType.Kind.BOOLEAN) {
            return new InferredType(new BooleanFormat(spellings, true), true, null);
        }
        return type.isNumeric() ? numbers.declare(type, file) : temporals.declare(type, file);
    }

    /** Whether a CAST of the text gives the numbers or dates that the column looks like. */
    public boolean isCastable(FileConventions file) {
        return temporals.count() > numbers.count() ? temporals.isCastable() : numbers.isCastable(file);
    }

    /**
     * Explains why a column is text when the files of its table disagree, quoting this file's first value. The column
     * must not be empty.
     */
    public TextCause blameForMixture() {
        return seen.first(VALUE).blame(Reason.UNLIKE_OTHER_FILES, true);
    }

    /**
     * Whether a wider numeric type holds all values without loss, when they are read with the format's decimal mark.
     */
    boolean fits(NumberFormat format, DataType wider) {
        return numbers.fits(format.mark(), wider);
    }

    Spellings spellings() {
        return spellings;
    }

    void vote(FileConventions file) {
        if (!isEmpty()) {
            numbers.vote(file);
            temporals.vote(file);
        }
    }

    void startBatch() {
        seen.startBatch();
        numbers.startBatch();
        temporals.startBatch();
    }

    /**
     * Counts values that show nothing new: how many there are, and how many of them are numbers, have a point or comma,
     * and are dates or times.
     */
    void addAlike(int alike, int numeric, int marked, int temporal) {
        values += alike;
        numbers.addAlike(numeric, marked);
        temporals.addAlike(temporal);
    }

    /** Adds the classifier's current value, and returns whether it is a number. */
    boolean add(FieldClassifier classifier, boolean quoted) {
        TextCursor text = classifier.text;
        values++;
        seen.add(BooleanFormat.parse(text, false) == Digits.UNPARSED ? VALUE | NO_BOOLEAN : VALUE, classifier);
        if (numbers.add(text, quoted, classifier.number, classifier)) {
            temporals.addNumber(text, classifier.temporal, classifier);
            return true;
        }
        temporals.add(text, classifier.temporal, classifier);
        return false;
    }
}
