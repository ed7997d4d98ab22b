package io.sluice.catalog.read;

import io.sluice.column.Batch;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.profile.ColumnProfile;
import io.sluice.scan.Chunk;
import io.sluice.scan.CsvScan;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a split from its file, from the top. On the way it proves the types of the columns that it reads, by converting
 * them in every row, or throws {@link RevisionNeeded} for a value that does not fit.
 */
public final class CsvReader implements BatchReader {
    private final Split split;
    private final CsvFile file;
    private final Execution execution;
    private final boolean proves;
    private final boolean strict;
    private final CsvScan chunks;
    private volatile boolean sawMisfit;

    /**
     * A chunk before the scan's filter is applied.
     *
     * @param rows the chunk's rows without the misfits
     * @param misfits the rows with a value that does not fit its declared type, or null if there are none
     */
    public record Parsed(Chunk chunk, Batch rows, @Nullable BitSet misfits, List<Damage> damages) {
        /** Counts the damaged rows, or returns null if there are none. */
        public @Nullable Tally tally() {
            return damages.isEmpty() ? null : Tally.of(damages);
        }
    }

    /**
     * Opens the file.
     *
     * @param proves whether to convert every row of the unproved columns, so that reaching the end proves them
     * @param strict whether a damaged row is an error
     */
    public CsvReader(Split split, Execution execution, boolean proves, boolean strict) {
        this.split = split;
        this.execution = execution;
        this.proves = proves;
        this.strict = strict;
        file = split.file();
        try {
            chunks = file.open(split.countsLines);
        } catch (SluiceException e) {
            throw file.explain(e, execution);
        }
    }

    @Override
    public Split split() {
        return split;
    }

    @Override
    public long parallelism() {
        return file.estimateChunks();
    }

    @Override
    public long claim() {
        return chunks.claim();
    }

    @Override
    public ChunkRows read(long chunk, ReadBuffers buffers) {
        Parsed parsed = parse(chunk, buffers);
        return new ChunkRows(buffers.filter(parsed.rows), parsed.tally());
    }

    /** Reads a chunk that was just claimed, and applies no filter. */
    public Parsed parse(long number, ReadBuffers buffers) {
        Chunk chunk;
        try {
            chunk = buffers.chunkReader().read(chunks, number);
        } catch (SluiceException e) {
            throw file.explain(e, execution);
        }
        execution.countRows(chunk.rowCount());
        file.noteProblems(chunk);
        RowScreen screen = buffers.screen;
        List<Damage> damages = screen.screen(split, chunk);
        if (strict && !damages.isEmpty()) {
            throw RowScreen.failure(file, damages.getFirst(), "Mend the row, or set %sstrict=false.");
        }
        ChunkBatch all = buffers.allRows.over(split, chunk);
        BitSet misfits = screen.copyOfMisfits();
        Batch rows = all;
        if (misfits != null) {
            sawMisfit = true;
            rows = all.without(misfits, buffers.goodRows);
        }
        if (proves && rows.size() > 0) {
            for (int column : split.unproved) {
                // A damaged row must fit the column's type too. The batch keeps the converted values, so they are not
                // converted twice.
                all.column(column);
            }
        }
        return new Parsed(chunk, rows, misfits, damages);
    }

    @Override
    public void finish(boolean whole) {
        file.stored().checkUnchanged();
        if (!whole) {
            return;
        }
        Set<TypeProof.Fit> fits = new HashSet<>();
        for (int index : proves ? split.unproved : List.<Integer>of()) {
            Split.Converted converted = (Split.Converted) split.origins[index];
            fits.add(new TypeProof.Fit(converted.column().field(), converted.format()));
        }
        for (ColumnProfile column : split.declared) {
            // A misfit in an unproved column would have ended the scan.
            if (!sawMisfit || !column.proved()) {
                fits.add(new TypeProof.Fit(column.field(), column.format()));
            }
        }
        file.prover().noteScanned(fits);
    }

    @Override
    public void close() {
        chunks.close();
    }
}
