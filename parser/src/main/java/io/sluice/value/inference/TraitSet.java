package io.sluice.value.inference;

import static java.util.Objects.requireNonNull;

import io.sluice.value.format.TextCause;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The traits (bit flags) that a column's values have shown. For the traits that may make the column text, it also keeps
 * a witness: the first value with that trait, which messages quote.
 */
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
    /** The traits that already have a witness in the current batch, so that later values need not be considered. */
    private int inBatch;
    /** The witnesses, one for each trait in {@link #witnessed}. */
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

    /** Starts a batch. Batches may come in any order, but the values within one must be in file order. */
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

    /** Returns the earliest witness of any of these traits. At least one of them must have been seen. */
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

    /** Returns the later of two conflicting values, which is the one that a message blames. */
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
