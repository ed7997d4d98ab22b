package io.sluice.value.inference;

import static io.sluice.column.Hashing.GOLDEN_RATIO;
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

/**
 * Classifies fields of unknown type, and adds them to a column's evidence. An instance serves one thread, for any
 * number of columns.
 */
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

    private static final int SLOT_BITS = 7;

    final TextCursor text = new TextCursor();
    final NumberScanner number = new NumberScanner();
    final TemporalScanner temporal;

    private final NullSpellings nulls;
    /** False if a pattern such as yyyyMMdd gives plain numbers another meaning, so that signatures would mislead. */
    private final boolean trustsSignatures;
    /** A small hash table of the {@link ValueSignatures} that the current batch has already added to the evidence. */
    private final int[] seenSignatures = new int[1 << SLOT_BITS];

    private @Nullable IntToLongFunction offsets;
    private int field;
    private TraitSet.@Nullable Witness witness;

    public FieldClassifier(Spellings spellings) {
        nulls = spellings.nulls();
        trustsSignatures = spellings.patterns().areCommon();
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
        Arrays.fill(seenSignatures, ValueSignatures.NONE);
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
            int signature = trustsSignatures ? ValueSignatures.of(bytes, from, to) : ValueSignatures.NONE;
            signature |= signature != ValueSignatures.NONE && fields.isQuoted(index) ? ValueSignatures.QUOTED : 0;
            int slot = (int) ((signature * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
            if (signature != ValueSignatures.NONE
                    && seenSignatures[slot] == signature
                    && !nulls.isConfigured(bytes, from, to)) {
                values++;
                numbers += Integer.bitCount(signature & ValueSignatures.NUMBER);
                marked += Integer.bitCount(signature & ValueSignatures.MARKED);
                temporals += Integer.bitCount(signature & ValueSignatures.TEMPORAL);
            } else if (!nulls.isNull(text.over(bytes, from, to))) {
                field = index;
                witness = null;
                boolean isNumber = evidence.add(this, fields.isQuoted(index));
                // Do not remember a number that was rejected, as it is when decimalSeparator names the other mark.
                seenSignatures[slot] =
                        isNumber == ((signature & ValueSignatures.NUMBER) != 0) ? signature : ValueSignatures.NONE;
            }
        }
        evidence.addAlike(values, numbers, marked, temporals);
    }

    public Category classify(Fields fields, int field) {
        byte[] bytes = fields.bytes();
        if (nulls.isNull(text.over(bytes, fields.start(field), fields.end(field)))) {
            return text.isEmpty() ? Category.BLANK : Category.MARKER;
        }
        int signature = ValueSignatures.of(bytes, text.at, text.end);
        if (signature != ValueSignatures.NONE) {
            return signature == ValueSignatures.BOOLEAN
                    ? Category.BOOLEAN
                    : (signature & ValueSignatures.NUMBER) != 0 ? Category.NUMBER : Category.TEMPORAL;
        }
        if (number.scan(bytes, text.at, text.end, '.') || number.scan(bytes, text.at, text.end, ',')) {
            // "Inf" and "Nan" can also be column names, so they do not count as numbers here.
            return number.has(NumberScanner.SPECIAL) ? Category.MARKER : Category.NUMBER;
        }
        return temporal.scan(bytes, text.at, text.end) ? Category.TEMPORAL : Category.TEXT;
    }

    /** Returns the current value and its position, for use in messages. */
    TraitSet.Witness witness() {
        if (witness == null) {
            witness = new TraitSet.Witness(
                    RowProblem.excerpt(text.bytes, text.at, text.end),
                    requireNonNull(offsets).applyAsLong(field));
        }
        return witness;
    }
}
