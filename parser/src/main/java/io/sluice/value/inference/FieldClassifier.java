package io.sluice.value.inference;

import static java.util.Objects.requireNonNull;

import io.sluice.scan.Fields;
import io.sluice.scan.RowProblem;
import io.sluice.value.format.NullSpellings;
import io.sluice.value.format.Spellings;
import io.sluice.value.number.NumberScanner;
import io.sluice.value.temporal.TemporalScanner;
import io.sluice.value.text.TextCursor;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Looks at fields of unknown type. One thread uses one for any number of columns. */
public final class FieldClassifier {
    /** What a single field looks like, whichever way it is read. */
    public enum Category {
        BLANK,
        /** A spelling of NULL, such as NA. */
        MARKER,
        BOOLEAN,
        NUMBER,
        TEMPORAL,
        TEXT;

        public boolean isTyped() {
            return this == BOOLEAN || this == NUMBER || this == TEMPORAL;
        }
    }

    private static final int FORM_BITS = 7;
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    final TextCursor text = new TextCursor();
    final NumberScanner number = new NumberScanner();
    final TemporalScanner temporal;

    private final NullSpellings nulls;
    /** Not if a pattern such as yyyyMMdd gives the usual spellings another meaning. */
    private final boolean trustsForms;
    /** Some of the {@link ValueSignatures} that the current batch has shown, by their hash. */
    private final int[] seenForms = new int[1 << FORM_BITS];

    private @Nullable IntToLongFunction offsets;
    private int field;
    private TraitSet.@Nullable Witness witness;

    public FieldClassifier(Spellings spellings) {
        nulls = spellings.nulls();
        trustsForms = spellings.patterns().areCommon();
        temporal = new TemporalScanner(spellings.temporal());
    }

    /**
     * Adds the fields from {@code first} on to the evidence.
     *
     * @param offsets where the row of each field starts in the input
     */
    public void examine(Fields fields, int first, IntToLongFunction offsets, ColumnEvidence evidence) {
        this.offsets = offsets;
        evidence.startBatch();
        Arrays.fill(seenForms, ValueSignatures.NONE);
        byte[] bytes = fields.bytes();
        int values = 0;
        int numbers = 0;
        int marked = 0;
        int temporals = 0;
        for (int index = first; index < fields.count(); index++) {
            int from = fields.start(index);
            int to = fields.end(index);
            if (from == to) {
                continue;
            }
            int form = trustsForms ? ValueSignatures.of(bytes, from, to) : ValueSignatures.NONE;
            form |= form != ValueSignatures.NONE && fields.isQuoted(index) ? ValueSignatures.QUOTED : 0;
            int slot = (form * GOLDEN_RATIO) >>> (Integer.SIZE - FORM_BITS);
            if (form != ValueSignatures.NONE && seenForms[slot] == form && !nulls.isConfigured(bytes, from, to)) {
                values++;
                numbers += Integer.bitCount(form & ValueSignatures.NUMBER);
                marked += Integer.bitCount(form & ValueSignatures.MARKED);
                temporals += Integer.bitCount(form & ValueSignatures.TEMPORAL);
            } else if (!nulls.isNull(text.over(bytes, from, to))) {
                field = index;
                witness = null;
                boolean isNumber = evidence.add(this, fields.isQuoted(index));
                // A setting may have ruled out the number's mark.
                seenForms[slot] = isNumber == ((form & ValueSignatures.NUMBER) != 0) ? form : ValueSignatures.NONE;
            }
        }
        evidence.addAlike(values, numbers, marked, temporals);
    }

    public Category classify(Fields fields, int field) {
        byte[] bytes = fields.bytes();
        if (nulls.isNull(text.over(bytes, fields.start(field), fields.end(field)))) {
            return text.isEmpty() ? Category.BLANK : Category.MARKER;
        }
        int form = ValueSignatures.of(bytes, text.at, text.end);
        if (form != ValueSignatures.NONE) {
            return form == ValueSignatures.BOOLEAN
                    ? Category.BOOLEAN
                    : (form & ValueSignatures.NUMBER) != 0 ? Category.NUMBER : Category.TEMPORAL;
        }
        if (number.scan(bytes, text.at, text.end, '.') || number.scan(bytes, text.at, text.end, ',')) {
            // "Inf" and "Nan" head columns too.
            return number.has(NumberScanner.SPECIAL) ? Category.MARKER : Category.NUMBER;
        }
        return temporal.scan(bytes, text.at, text.end) ? Category.TEMPORAL : Category.TEXT;
    }

    /** The value that is being examined. */
    TraitSet.Witness witness() {
        if (witness == null) {
            witness = new TraitSet.Witness(
                    RowProblem.excerpt(text.bytes, text.at, text.end),
                    requireNonNull(offsets).applyAsLong(field));
        }
        return witness;
    }
}
