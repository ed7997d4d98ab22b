package io.sluice.exec.reuse;

import io.sluice.column.Batch;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Sink;
import io.sluice.exec.Source;
import io.sluice.exec.source.TaskSource;
import io.sluice.exec.spill.Run;
import io.sluice.exec.spill.RunStore;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.stream.IntStream;

/** Rows that several operators read. The first to open this computes them, and they are kept until the run ends. */
public final class Shared implements SingleInputOperator {
    private final Operator input;

    /** A batch of the input, and where its rows stand among the others. */
    private record Piece(long position, Run run) {}

    private record Kept(RunStore store, List<Piece> pieces, long largestBytes) {}

    public Shared(Operator input) {
        this.input = input;
    }

    @Override
    public Operator input() {
        return input;
    }

    @Override
    public String describe() {
        return "Shared";
    }

    @Override
    public Source open(Execution execution) {
        Kept kept = execution.once(this, Kept.class, this::compute);
        return new TaskSource(
                kept.pieces.size(),
                types(),
                new TaskSource.Footprint(2 * kept.largestBytes, execution.threadsWithBuffers(2 * kept.largestBytes)),
                () -> {
                    RunStore.Reader reader = kept.store.newReader();
                    return morsel -> reader.read(kept.pieces.get(morsel).run, 0);
                },
                () -> {});
    }

    private Kept compute(Execution execution) {
        RunStore store = new RunStore(execution, types(), true);
        Queue<Piece> pieces = new ConcurrentLinkedQueue<>();
        LongAccumulator largestBytes = new LongAccumulator(Math::max, 0);
        execution.drain(input, () -> new Sink() {
            @Override
            public void accept(Batch batch, long position) {
                int[] order = IntStream.range(0, batch.size()).toArray();
                Run run = store.add(batch, order, new int[] {0, batch.size()});
                pieces.add(new Piece(position, run));
                largestBytes.accumulate(run.pageLengths().sum());
            }

            @Override
            public long bufferBytes() {
                return 2 * largestBytes.get();
            }
        });
        return new Kept(
                store,
                pieces.stream()
                        .sorted(Comparator.comparingLong(Piece::position))
                        .toList(),
                largestBytes.get());
    }
}
