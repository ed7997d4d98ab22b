package io.sluice.exec.window;

import io.sluice.column.Batch;
import io.sluice.exec.Execution;
import io.sluice.exec.Source;
import io.sluice.exec.batch.WidenedBatch;
import io.sluice.exec.sort.SortedRuns;
import io.sluice.exec.sort.SortedRuns.Piece;
import io.sluice.exec.spill.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns a window's sorted input into morsels. Small partitions are evaluated many at a time. A large one is read twice:
 * once to outline its pieces, and then piece by piece, each between the outlines of all that is before and after it.
 */
final class WindowMorsels {
    private final Execution execution;
    private final Window window;
    private final OutlineColumns layout;
    private final List<Function<SortedRuns.Reader, Batch>> morsels = new ArrayList<>();

    private WindowMorsels(Execution execution, Window window) {
        this.execution = execution;
        this.window = window;
        layout = new OutlineColumns(window);
    }

    static Source of(Execution execution, Window window, SortedRuns runs) {
        WindowMorsels result = new WindowMorsels(execution, window);
        List<List<Piece>> ranges = runs.cut(window.partitionKeys().size());
        Reach reach = Reach.of(window.calls());
        if (reach == null) {
            ranges.forEach(result::addWhole);
            return runs.source(window.types(), result.morsels, runs.threadsForWhole(ranges), () -> {});
        }
        Outlines outlines = new Outlines(execution, window, result.layout);
        result.addInPieces(runs, ranges, outlines, reach);
        return runs.source(window.types(), result.morsels, outlines.reserveForThreads(), outlines::close);
    }

    private void addWhole(List<Piece> range) {
        morsels.add(reader -> evaluate(
                WindowInput.NOTHING,
                reader.readWhole(range, "one partition of a window with " + window.calls()),
                0,
                WindowInput.NOTHING));
    }

    private void addInPieces(SortedRuns runs, List<List<Piece>> ranges, Outlines outlines, Reach reach) {
        List<Piece> pieces = ranges.stream()
                .filter(range -> range.size() > 1)
                .flatMap(List::stream)
                .toList();
        Run[] outlined = new Run[pieces.size()];
        runs.forEach(
                pieces,
                (rows, index) -> outlined[index] = outlines.add(
                        new WindowInput(
                                window, layout, WindowInput.NOTHING, rows, position(index), WindowInput.NOTHING),
                        reach));
        int first = 0;
        for (List<Piece> range : ranges) {
            if (range.size() == 1) {
                addWhole(range);
            } else {
                addPartition(range, first, Arrays.copyOfRange(outlined, first, first + range.size()), outlines, reach);
                first += range.size();
            }
        }
    }

    /** Adds a morsel for each piece of a large partition. {@code first} is the number of its first piece. */
    private void addPartition(List<Piece> pieces, int first, Run[] outlined, Outlines outlines, Reach reach) {
        int count = pieces.size();
        @Nullable Run[] before = new Run[count];
        @Nullable Run[] after = new Run[count];
        for (int step = 1; step < count; step++) {
            execution.checkCancelled();
            before[step] = outlines.join(before[step - 1], outlined[step - 1], reach.fromLater());
            after[count - step - 1] = outlines.join(outlined[count - step], after[count - step], reach.fromEarlier());
        }
        for (int piece = 0; piece < count; piece++) {
            int index = piece;
            morsels.add(reader -> evaluate(
                    outlines.read(before[index]),
                    reader.read(pieces.get(index)),
                    position(first + index),
                    outlines.read(after[index])));
        }
    }

    private Batch evaluate(Batch before, Batch rows, long position, Batch after) {
        SortedPartitions partitions =
                new SortedPartitions(execution, window, new WindowInput(window, layout, before, rows, position, after));
        return new WidenedBatch(
                rows, window.calls().stream().map(partitions::evaluate).toList());
    }

    /** The position of a piece's first row. */
    private static long position(int piece) {
        return (long) piece << Integer.SIZE;
    }
}
