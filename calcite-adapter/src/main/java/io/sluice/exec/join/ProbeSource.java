package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Source;
import org.jspecify.annotations.Nullable;

/** The probe side's morsels, joined with a table that is in memory. */
record ProbeSource(Execution execution, HashJoin join, JoinTable table, Source probeRows, BuildSide side)
        implements Source {
    @Override
    public MorselCursor newCursor() {
        MorselCursor input = probeRows.newCursor();
        Prober prober = new Prober(execution, join, table, null);
        return new MorselCursor() {
            @Override
            public long claim() {
                return input.claim();
            }

            @Override
            public @Nullable Batch next() {
                return prober.next(input::next);
            }

            @Override
            public long bufferBytes() {
                return input.bufferBytes() + prober.bufferBytes();
            }
        };
    }

    @Override
    public int parallelism() {
        return probeRows.parallelism();
    }

    @Override
    public void close() {
        probeRows.close();
        side.close();
    }
}
