package io.sluice.value;

import io.sluice.scan.Fields;
import io.sluice.scan.RowProblem;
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

    final Cursor text = new Cursor();
    final NumberScanner number = new NumberScanner();
    final TemporalScanner temporal;

    private final NullSpellings nulls;
    private IntToLongFunction offsets = field -> 0;
    private int field;
    private Findings.@Nullable Witness witness;

    public Examiner(Spellings spellings) {
        nulls = spellings.nulls();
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
        for (field = first; field < fields.count(); field++) {
            witness = null;
            if (!nulls.isNull(text.over(fields.bytes(), fields.start(field), fields.end(field)))) {
                evidence.add(this, fields.isQuoted(field));
            }
        }
    }

    public Shape shape(Fields fields, int field) {
        byte[] bytes = fields.bytes();
        if (nulls.isNull(text.over(bytes, fields.start(field), fields.end(field)))) {
            return text.isEmpty() ? Shape.BLANK : Shape.MARKER;
        }
        if (number.scan(bytes, text.at, text.end, '.') || number.scan(bytes, text.at, text.end, ',')) {
            // "Inf" and "Nan" head columns too.
            return number.has(NumberScanner.SPECIAL) ? Shape.MARKER : Shape.NUMBER;
        }
        if (temporal.scan(bytes, text.at, text.end)) {
            return Shape.TEMPORAL;
        }
        return BooleanFormat.parse(text, false) == PlainNumbers.OTHER ? Shape.TEXT : Shape.BOOLEAN;
    }

    /** The value that is being examined. */
    Findings.Witness witness() {
        if (witness == null) {
            witness =
                    new Findings.Witness(RowProblem.excerpt(text.bytes, text.at, text.end), offsets.applyAsLong(field));
        }
        return witness;
    }
}
