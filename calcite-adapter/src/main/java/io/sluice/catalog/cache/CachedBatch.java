package io.sluice.catalog.cache;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.read.ChunkBatch;
import io.sluice.catalog.read.Rereader;
import io.sluice.catalog.read.Split;
import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LazyBatch;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.Vector;
import io.sluice.exec.Execution;
import io.sluice.scan.Chunk;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a known chunk. A column comes from the cache if it is there. If not, a few rows of it are fetched from
 * the file one by one, and for more the chunk is read again and the column offered to the cache.
 */
final class CachedBatch extends LazyBatch {
    /** Fetching one row costs about as much as this many do when their chunk is read whole. */
    private static final int COST_OF_FETCHING = 32;

    private static final int[] NO_ROWS = {};

    private final Execution execution;
    private final ChunkBatch parsed;
    private final SelectedBatch goodRows;
    private final LongVector starts = new LongVector(DataType.BIGINT);
    private final LongVector ends = new LongVector(DataType.BIGINT);

    private @Nullable Rereader rereader;
    private @Nullable CachedReader reader;
    private int chunk;
    private int[] scratch = {};

    /** The whole chunk, once it has been read. */
    private @Nullable Batch whole;

    /** The rows that {@link #parsed} holds if the chunk has not been read whole. */
    private int[] fetched = NO_ROWS;

    CachedBatch(Execution execution, List<DataType> types) {
        super(types);
        this.execution = execution;
        parsed = new ChunkBatch(types);
        goodRows = new SelectedBatch(types);
    }

    CachedBatch over(CachedReader reader, int chunk) {
        this.reader = reader;
        this.chunk = chunk;
        whole = null;
        fetched = NO_ROWS;
        advance(columns().file.chunks.size(chunk));
        return this;
    }

    /** A column's values for a filter to test, if the cache has them. */
    @Nullable
    Segment tested(int column) {
        return columns().tested(column, chunk);
    }

    @Override
    protected void produce(int column, int @Nullable [] rows, int count, Vector target) {
        ColumnUse use = columns().get(column);
        if (use == null) {
            parsed.repeat(split(), column, count, target);
            return;
        }
        boolean many = rows == null || !isFew(count);
        if (many) {
            use.note();
        }
        Segment segment = use.segment(chunk);
        if (segment != null) {
            segment.read(rows, count, target);
        } else if (count == 0) {
            target.reset(0);
        } else if (rows != null && fetch(rows, count, use)) {
            // A copy, because the next fetch overwrites these bytes while the target is still in use.
            target.reset(0);
            target.append(parsed.column(column));
        } else {
            boolean keeps = (many || isOftenFetched()) && use.isWanted();
            Batch all = whole(keeps || rows != null);
            if (keeps) {
                use.keep(chunk, all.column(column));
            }
            if (rows == null) {
                target.slice(all.column(column), 0, count);
            } else {
                all.gather(column, rows, count, target);
            }
        }
    }

    /** Makes {@link #parsed} hold just these rows, unless reading the whole chunk is the better way. */
    private boolean fetch(int[] rows, int count, ColumnUse use) {
        if (whole == null && Arrays.equals(fetched, 0, fetched.length, rows, 0, count)) {
            return true;
        }
        CachedFile file = columns().file;
        Segment offsets = columns().offsets.segment(chunk);
        if (!isFew(count) || (isOftenFetched() && use.isWanted())) {
            return false;
        }
        file.rowsFetched[chunk] = Math.min(size(), file.rowsFetched[chunk] + count);
        if (whole != null || offsets == null) {
            return false;
        }
        scratch = Scratch.atLeast(scratch, count);
        for (int i = 0; i < count; i++) {
            scratch[i] = Math.min(rows[i] + 1, size() - 1);
        }
        offsets.read(rows, count, starts);
        offsets.read(scratch, count, ends);
        for (int i = 0; i < count; i++) {
            ends.set(i, rows[i] + 1 == size() ? file.end(chunk) : ends.get(i));
        }
        parse(starts.values(), ends.values(), count, count);
        fetched = Arrays.copyOf(rows, count);
        return true;
    }

    private boolean isFew(int rows) {
        return rows <= 1 + size() / COST_OF_FETCHING;
    }

    /** Whether fetching from this chunk has by now cost as much as reading it. */
    private boolean isOftenFetched() {
        return !isFew(columns().file.rowsFetched[chunk]);
    }

    private Batch whole(boolean withOffsets) {
        if (whole == null) {
            CachedFile file = columns().file;
            CachedFile.ChunkInfo known = file.info(chunk);
            Chunk rows = parse(new long[] {file.start(chunk)}, new long[] {file.end(chunk)}, 1, known.parsed());
            BitSet misfits = known.misfits();
            whole = misfits == null ? parsed : parsed.without(misfits, goodRows);
            if (withOffsets) {
                keepOffsets(rows);
            }
        }
        return whole;
    }

    /** Rows read alone are as they were among the others, unless some are damaged or blank lines count as rows. */
    private void keepOffsets(Chunk rows) {
        ColumnUse offsets = columns().offsets;
        if (offsets.isWanted()
                && offsets.segment(chunk) == null
                && !columns().file.damaged.get(chunk)
                && split().file().profile().layout().columns() > 1) {
            starts.reset(size());
            for (int row = 0; row < size(); row++) {
                starts.set(row, columns().file.start(chunk) + rows.offset(row));
            }
            offsets.keep(chunk, starts);
        }
    }

    private Chunk parse(long[] from, long[] to, int stretches, int rows) {
        if (rereader == null) {
            rereader = new Rereader(execution);
        }
        Chunk found = rereader.read(split().file(), from, to, stretches, rows);
        parsed.over(split(), found);
        return found;
    }

    private CachedColumns columns() {
        return requireNonNull(reader).columns;
    }

    private Split split() {
        return requireNonNull(reader).split();
    }
}
