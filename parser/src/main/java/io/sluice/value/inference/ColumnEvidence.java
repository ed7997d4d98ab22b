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
 * What some values of one column show about its type. It is made of unions, counts, minimums and maximums only, so
 * neither the order in which rows arrive nor how they are shared out and merged changes the outcome.
 */
public final class ColumnEvidence {
    /** Any field but a NULL or a marker such as NA. */
    private static final int VALUE = 1;

    private static final int NO_BOOLEAN = 1 << 1;
    /** With fewer than a quarter of this many values typed, a column is text beyond doubt. */
    private static final int ENOUGH_TEXT = 32;

    private final Spellings spellings;
    private final TraitSet findings = new TraitSet(VALUE | NO_BOOLEAN);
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
        findings.merge(other.findings);
        numbers.merge(other.numbers);
        temporals.merge(other.temporals);
        values += other.values;
    }

    /** Whether no field so far holds anything but NULL or a marker such as NA. */
    public boolean isEmpty() {
        return values == 0;
    }

    /** Whether the column is text and nobody would take it for anything else, so that more rows need no look. */
    public boolean isPlainText() {
        return values >= ENOUGH_TEXT
                && findings.has(NO_BOOLEAN)
                && 4 * Math.max(numbers.count(), temporals.count()) < values;
    }

    /** Whether the values can be read in two ways, so that their type may rest on {@link FileConventions}. */
    public boolean isOpenToConventions() {
        return numbers.isMarkOpen() || temporals.isOrderOpen();
    }

    /** Whether some values have two readings, such as {@code 1.214} or {@code 03/02/2024}, and none tells which is meant. */
    public boolean isAmbiguous() {
        return numbers.isAmbiguous() || temporals.isAmbiguous();
    }

    /** Whether some value tells the decimal mark or the order of day and month. */
    public boolean showsNotation() {
        return numbers.showsMark() || temporals.showsOrder();
    }

    /** Whether the values show a decimal comma, which one with a decimal point would overrule in a declared column. */
    public boolean hasOnlyDecimalCommas() {
        return numbers.hasOnlyDecimalCommas();
    }

    /**
     * The narrowest type that holds all values without loss.
     *
     * @param padded whether the spaces around the values are layout, should they be text
     */
    public InferredType infer(FileConventions file, boolean padded) {
        ColumnFormat text = new TextFormat(spellings, padded);
        if (isEmpty()) {
            return new InferredType(text, false, null);
        }
        if (!findings.has(NO_BOOLEAN)) {
            return new InferredType(new BooleanFormat(spellings, false), true, null);
        }
        if (temporals.fitsAll()) {
            return temporals.infer(file, text);
        }
        if (numbers.fitsAll()) {
            return numbers.infer(file, text, findings.first(VALUE));
        }
        if (2 * temporals.count() >= values) {
            return new InferredType(text, true, temporals.obstacle(true));
        }
        return new InferredType(
                text,
                true,
                2 * numbers.count() >= values
                        ? numbers.misfit().blame(Reason.NOT_A_NUMBER, true)
                        : TraitSet.later(numbers.misfit(), findings.first(NO_BOOLEAN))
                                .blame(Reason.TEXT, false));
    }

    /** The format of a declared type. The evidence only tells the decimal mark, or the order of day and month. */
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

    /** The first value, of a column that has one, as the cause why the column of a table of many files is text. */
    public TextCause blameForMixture() {
        return findings.first(VALUE).blame(Reason.UNLIKE_OTHER_FILES, true);
    }

    /** Whether a wider type holds every value as a numeric format reads it. */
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
        findings.startBatch();
        numbers.startBatch();
        temporals.startBatch();
    }

    /** Counts values like some that were added, of which so many are numbers, have a mark, and are dates or times. */
    void addAlike(int alike, int numeric, int marked, int temporal) {
        values += alike;
        numbers.addAlike(numeric, marked);
        temporals.addAlike(temporal);
    }

    /** Adds the value that the classifier is at, and returns whether it is a number. */
    boolean add(FieldClassifier classifier, boolean quoted) {
        TextCursor text = classifier.text;
        values++;
        findings.add(BooleanFormat.parse(text, false) == Digits.UNPARSED ? VALUE | NO_BOOLEAN : VALUE, classifier);
        if (numbers.add(text, quoted, classifier.number, classifier)) {
            temporals.addNumber(text, classifier.temporal, classifier);
            return true;
        }
        temporals.add(text, classifier.temporal, classifier);
        return false;
    }
}
