package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.batch.WidenedBatch;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns probe batches into a join's output, for one thread. */
final class Prober {
    private final JoinKind kind;
    private final int probeWidth;
    private final JoinTable table;
    private final Matcher matcher;
    private final PairBatch pairs;
    private final SelectedBatch selected;
    private final LongVector marks = new LongVector(DataType.BOOLEAN);
    private final @Nullable UnknownMarks unknownMarks;
    private final @Nullable MatchedRows matched;

    private Batch probe = new VectorBatch(0);
    private int[] probeRows = {};
    private int[] buildRows = {};
    /** Probe rows before this one have been output, with a match or without. */
    private int settledRows;

    /** {@code matched} has the matches of earlier passes. It is null if the table holds all of the build rows. */
    Prober(Execution execution, HashJoin join, JoinTable table, @Nullable MatchedRows matched) {
        this.table = table;
        this.matched = matched;
        kind = join.kind();
        probeWidth = join.probe().types().size();
        matcher = new Matcher(execution, join, table);
        pairs = new PairBatch(join, table.rows);
        selected = new SelectedBatch(join.probe().types());
        unknownMarks = kind == JoinKind.MARK ? new UnknownMarks(execution, join, table, matcher) : null;
    }

    /** The next output, never empty, taking probe batches as needed; null once those have run out. */
    @Nullable
    Batch next(Supplier<@Nullable Batch> input) {
        while (true) {
            if (matcher.isFinished()) {
                Batch batch = input.get();
                if (batch == null) {
                    return null;
                }
                probe = batch;
                settledRows = 0;
                matcher.start(batch);
                if (matched != null) {
                    matched.nextBatch();
                }
            }
            Batch output = kind.pairs() || kind.filtersBuildSide() ? nextPairs(probe) : decideRows(probe);
            if (output.size() > 0) {
                return output;
            }
        }
    }

    /** About what the columns of an output batch and the row numbers for a probe batch take. */
    long bufferBytes() {
        return MorselCursor.BYTES_PER_VALUE * ((long) probeRows.length * pairs.width() + 2L * probe.size());
    }

    /** The probe batch that the last output came from. */
    Batch probe() {
        return probe;
    }

    /** For each row of the last output, the probe row that it came from. */
    int[] probeRows() {
        return kind.pairs() ? pairs.probeRows() : probeRows;
    }

    /** For each row of the last output, which must be of pairs, its build row. */
    int[] buildRows() {
        return pairs.buildRows();
    }

    private Batch nextPairs(Batch batch) {
        int count = matcher.next(false);
        if (kind.tracksBuildRows()) {
            for (int i = 0; i < count; i++) {
                table.matched[matcher.buildRows[i]] = true;
            }
        }
        if (kind.keepsUnmatchedProbeRows()) {
            return withUnmatched(batch, count);
        }
        return pairs.select(batch, matcher.probeRows, matcher.buildRows, kind.pairs() ? count : 0);
    }

    /** Puts each probe row that found no match in its place among the pairs. */
    private Batch withUnmatched(Batch batch, int matches) {
        if (matched != null) {
            matched.add(matcher.probeRows, matches);
        }
        probeRows = Scratch.atLeast(probeRows, matches + batch.size());
        buildRows = Scratch.atLeast(buildRows, matches + batch.size());
        int count = 0;
        for (int i = 0; i < matches; i++) {
            count = addUnmatched(count, matcher.probeRows[i]);
            probeRows[count] = matcher.probeRows[i];
            buildRows[count++] = matcher.buildRows[i];
            settledRows = matcher.probeRows[i] + 1;
        }
        return pairs.select(batch, probeRows, buildRows, addUnmatched(count, matcher.finishedRows()));
    }

    private int addUnmatched(int from, int untilRow) {
        int count = from;
        for (; settledRows < untilRow; settledRows++) {
            if (matched == null || (matched.isLastPass() && !matched.contains(settledRows))) {
                probeRows[count] = settledRows;
                buildRows[count++] = table.size;
            }
        }
        return count;
    }

    /** The output for the kinds of join that only ask whether a probe row has a match. */
    private Batch decideRows(Batch batch) {
        int size = batch.size();
        marks.reset(size);
        long[] found = marks.values();
        Arrays.fill(found, 0, size, 0);
        while (!matcher.isFinished()) {
            int count = matcher.next(true);
            for (int i = 0; i < count; i++) {
                found[matcher.probeRows[i]] = 1;
                matcher.skip(matcher.probeRows[i]);
            }
            if (matched != null) {
                matched.add(matcher.probeRows, count);
            }
        }
        if (matched != null) {
            if (!matched.isLastPass()) {
                return new VectorBatch(0);
            }
            for (int row = 0; row < size; row++) {
                found[row] = matched.contains(row) ? 1 : 0;
            }
        }
        if (unknownMarks != null) {
            unknownMarks.apply(batch, marks);
        }
        probeRows = Scratch.ascending(probeRows, size);
        if (kind == JoinKind.MARK || kind == JoinKind.EXISTS) {
            return new WidenedBatch(batch, probeWidth, List.of(marks));
        }
        int flip = kind == JoinKind.ANTI ? 1 : 0;
        int count = 0;
        for (int row = 0; row < size; row++) {
            probeRows[count] = row;
            count += (int) found[row] ^ flip;
        }
        return selected.select(batch, probeRows, count);
    }
}
