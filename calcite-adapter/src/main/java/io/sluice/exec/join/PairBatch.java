package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.column.LazyBatch;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import org.jspecify.annotations.Nullable;

/** Pairs of a probe row and a build row. A column is fetched from its side only when asked for. */
final class PairBatch extends LazyBatch {
    private final int probeWidth;
    private final Batch build;
    private Batch probe = new VectorBatch(0);
    private int[] probeRows = {};
    private int[] buildRows = {};
    private int[] composed = {};

    PairBatch(HashJoin join, Batch build) {
        super(join.pairTypes());
        probeWidth = join.probe().types().size();
        this.build = build;
    }

    /** Moves on to other pairs. The arrays must stay unchanged while this is in use. */
    PairBatch select(Batch probe, int[] probeRows, int[] buildRows, int count) {
        this.probe = probe;
        this.probeRows = probeRows;
        this.buildRows = buildRows;
        advance(count);
        return this;
    }

    int[] probeRows() {
        return probeRows;
    }

    int[] buildRows() {
        return buildRows;
    }

    @Override
    protected void produce(int column, int @Nullable [] rows, int count, Vector target) {
        boolean ofProbe = column < probeWidth;
        int[] sideRows = ofProbe ? probeRows : buildRows;
        if (rows != null) {
            composed = Scratch.atLeast(composed, count);
            for (int i = 0; i < count; i++) {
                composed[i] = sideRows[rows[i]];
            }
            sideRows = composed;
        }
        (ofProbe ? probe : build).gather(ofProbe ? column : column - probeWidth, sideRows, count, target);
    }
}
