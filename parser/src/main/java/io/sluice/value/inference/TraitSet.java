package io.sluice.value.inference;

import static java.util.Objects.requireNonNull;

import io.sluice.value.format.TextCause;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The traits that a column's values have shown and, for those that may make it text, the first value to show each. */
final class TraitSet {
    /** A value, and where its row starts. */
    record Witness(String value, long offset) {
        TextCause blame(TextCause.Reason reason, boolean doubtful) {
            return new TextCause(reason, value, offset, doubtful);
        }
    }

    private static final Witness[] NONE = {};

    private final int witnessed;
    private int traits;
    /** The traits for which an earlier value of the current batch is the better witness. */
    private int inBatch;
    /** One for each witnessed trait. */
    private @Nullable Witness[] witnesses = NONE;

    TraitSet(int witnessed) {
        this.witnessed = witnessed;
    }

    int traits() {
        return traits;
    }

    boolean has(int anyOf) {
        return (traits & anyOf) != 0;
    }

    /** Batches come in any order, the values of one batch in the order of the file. */
    void startBatch() {
        inBatch = 0;
    }

    void add(int valueTraits, FieldClassifier current) {
        traits |= valueTraits;
        int fresh = valueTraits & witnessed & ~inBatch;
        if (fresh != 0) {
            inBatch |= fresh;
            Witness witness = current.witness();
            for (; fresh != 0; fresh &= fresh - 1) {
                keepEarlier(slot(Integer.lowestOneBit(fresh)), witness);
            }
        }
    }

    void merge(TraitSet other) {
        traits |= other.traits;
        for (int slot = 0; slot < other.witnesses.length; slot++) {
            Witness witness = other.witnesses[slot];
            if (witness != null) {
                keepEarlier(slot, witness);
            }
        }
    }

    /** The first value with any of these witnessed traits, of which at least one was found. */
    Witness first(int anyOf) {
        Witness first = null;
        for (int left = anyOf & traits; left != 0; left &= left - 1) {
            Witness witness = witnesses[slot(Integer.lowestOneBit(left))];
            if (first == null || (witness != null && witness.offset() < first.offset())) {
                first = witness;
            }
        }
        return requireNonNull(first);
    }

    /** Of two values that rule each other out, the one that came second. */
    static Witness later(Witness one, Witness other) {
        return one.offset() > other.offset() ? one : other;
    }

    private int slot(int trait) {
        return Integer.bitCount(witnessed & (trait - 1));
    }

    private void keepEarlier(int slot, Witness witness) {
        if (slot >= witnesses.length) {
            witnesses = Arrays.copyOf(witnesses, slot + 1);
        }
        Witness known = witnesses[slot];
        if (known == null || witness.offset() < known.offset()) {
            witnesses[slot] = witness;
        }
    }
}
