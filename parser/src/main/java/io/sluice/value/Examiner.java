package io.sluice.value;

import static java.util.Objects.requireNonNull;

import io.sluice.scan.Fields;
import io.sluice.scan.RowProblem;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Looks at fields of unknown type. One thread uses one for any number of columns. */
public final class Examiner {
    /** What a single field looks like, whichever way it is read. */
    public enum Shape {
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
    /** Some of the {@link ValueForms} that the current batch has shown, by their hash. */
    private final int[] seenForms = new int[1 << FORM_BITS];

    private @Nullable IntToLongFunction offsets;
    private int field;
    private Findings.@Nullable Witness witness;

    public Examiner(Spellings spellings) {
        nulls = spellings.nulls();
        trustsForms = spellings.patterns().areCommon();
        temporal = new TemporalScanner(spellings);
    }

    /**
     * Adds the fields from {@code first} on to the evidence.
     *
     * @param offsets where the row of each field starts in the input
     */
    public void examine(Fields fields, int first, IntToLongFunction offsets, ColumnEvidence evidence) {
        this.offsets = offsets;
        evidence.startBatch();
        Arrays.fill(seenForms, ValueForms.NONE);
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
            int form = trustsForms ? ValueForms.of(bytes, from, to) : ValueForms.NONE;
            form |= form != ValueForms.NONE && fields.isQuoted(index) ? ValueForms.QUOTED : 0;
            int slot = (form * GOLDEN_RATIO) >>> (Integer.SIZE - FORM_BITS);
            if (form != ValueForms.NONE && seenForms[slot] == form && !nulls.isConfigured(bytes, from, to)) {
                values++;
                numbers += Integer.bitCount(form & ValueForms.NUMBER);
                marked += Integer.bitCount(form & ValueForms.MARKED);
                temporals += Integer.bitCount(form & ValueForms.TEMPORAL);
            } else if (!nulls.isNull(text.over(bytes, from, to))) {
                field = index;
                witness = null;
                boolean isNumber = evidence.add(this, fields.isQuoted(index));
                // A setting may have ruled out the number's mark.
                seenForms[slot] = isNumber == ((form & ValueForms.NUMBER) != 0) ? form : ValueForms.NONE;
            }
        }
        evidence.addAlike(values, numbers, marked, temporals);
    }

    public Shape shape(Fields fields, int field) {
        byte[] bytes = fields.bytes();
        if (nulls.isNull(text.over(bytes, fields.start(field), fields.end(field)))) {
            return text.isEmpty() ? Shape.BLANK : Shape.MARKER;
        }
        int form = ValueForms.of(bytes, text.at, text.end);
        if (form != ValueForms.NONE) {
            return form == ValueForms.BOOLEAN
                    ? Shape.BOOLEAN
                    : (form & ValueForms.NUMBER) != 0 ? Shape.NUMBER : Shape.TEMPORAL;
        }
        if (number.scan(bytes, text.at, text.end, '.') || number.scan(bytes, text.at, text.end, ',')) {
            // "Inf" and "Nan" head columns too.
            return number.has(NumberScanner.SPECIAL) ? Shape.MARKER : Shape.NUMBER;
        }
        return temporal.scan(bytes, text.at, text.end) ? Shape.TEMPORAL : Shape.TEXT;
    }

    /** The value that is being examined. */
    Findings.Witness witness() {
        if (witness == null) {
            witness = new Findings.Witness(
                    RowProblem.excerpt(text.bytes, text.at, text.end),
                    requireNonNull(offsets).applyAsLong(field));
        }
        return witness;
    }
}
