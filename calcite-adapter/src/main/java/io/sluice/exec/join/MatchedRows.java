package io.sluice.exec.join;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Which probe rows have met a match, when the same batches pass one block of the build side after another. Only the last
 * pass can tell that a row has none. For one thread.
 */
final class MatchedRows {
    private final List<BitSet> batches = new ArrayList<>();
    private BitSet current = new BitSet();
    private int seen;
    private boolean lastPass;

    void startPass(boolean last) {
        seen = 0;
        lastPass = last;
    }

    boolean isLastPass() {
        return lastPass;
    }

    /** Makes row numbers refer to the next batch of this pass. */
    void nextBatch() {
        if (seen == batches.size()) {
            batches.add(new BitSet());
        }
        current = batches.get(seen++);
    }

    void add(int[] rows, int count) {
        for (int i = 0; i < count; i++) {
            current.set(rows[i]);
        }
    }

    boolean contains(int row) {
        return current.get(row);
    }
}
