package io.sluice.catalog.cache;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.read.BatchReader;
import io.sluice.catalog.read.ReadBuffers;
import io.sluice.catalog.read.Split;
import io.sluice.catalog.read.Tally;
import io.sluice.column.Search;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.predicate.Restriction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a split whose types are proved and whose chunks are known. It visits only the chunks that may have rows for the
 * scan, or have damaged ones, and goes to the file only for the values that the cache lacks.
 */
final class CachedReader implements BatchReader {
    /** Chunks with a few rows each, for which waking another thread pays. */
    private static final int SPARSE_CHUNKS_PER_THREAD = 32;

    final CachedColumns columns;

    private final ScanCache scan;
    private final Split split;

    /** The only rows that can matter, in file order, if a search found them. */
    private final int @Nullable [] found;

    private final BitSet visited;
    private int next;

    CachedReader(ScanCache scan, Split split, CachedColumns columns) {
        this.scan = scan;
        this.split = split;
        this.columns = columns;
        Expression filter = scan.filter;
        List<Restriction> restrictions = new ArrayList<>();
        for (Expression conjunct : filter == null ? List.<Expression>of() : Expressions.conjuncts(filter)) {
            Restriction restriction = Restriction.of(conjunct);
            if (restriction != null) {
                restrictions.add(restriction);
            }
        }
        found = scan.top == null ? search(restrictions) : search(scan.top);
        visited = found == null ? withinBounds(restrictions) : holding(found);
        if (!columns.file.damaged.isEmpty()) {
            // The warnings must be the same as without the cache, even where a limit would have stopped that scan
            // early.
            visited.or(columns.file.damaged);
            visited.set(columns.file.chunks.count() - 1);
        }
    }

    @Override
    public Split split() {
        return split;
    }

    @Override
    public long parallelism() {
        return visited.cardinality() / (found == null ? 1 : SPARSE_CHUNKS_PER_THREAD);
    }

    @Override
    public synchronized long claim() {
        int chunk = visited.nextSetBit(next);
        if (chunk < 0) {
            return END;
        }
        next = chunk + 1;
        return chunk;
    }

    @Override
    public ChunkRows read(long chunk, ReadBuffers buffers) {
        Tally damage = columns.file.info((int) chunk).tally();
        return new ChunkRows(scan.filterFor(buffers).apply(this, (int) chunk), damage == null ? null : damage.copy());
    }

    /** Cached values cannot change, and each read of the file checks itself. */
    @Override
    public void finish(boolean whole) {}

    @Override
    public void close() {}

    /** Whether a search has chosen the rows, so that {@link #rows} must be asked for them. */
    boolean isSearched() {
        return found != null;
    }

    /** Writes the rows that were found in a chunk, and returns how many there are. */
    int rows(int chunk, int[] rows) {
        int[] all = requireNonNull(found);
        long first = columns.file.chunks.firstRow(chunk);
        long end = first + columns.file.chunks.size(chunk);
        int count = 0;
        for (int i = Search.partitionPoint(0, all.length, index -> all[index] < first);
                i < all.length && all[i] < end;
                i++) {
            rows[count++] = (int) (all[i] - first);
        }
        return count;
    }

    private int @Nullable [] search(LeadingRows top) {
        ColumnUse column = columns.get(top.key().column());
        ColumnOrder order = column == null ? null : column.order();
        order = order == null && column != null ? column.earnOrder() : order;
        return order == null ? null : order.firstRows(top.key(), top.count());
    }

    /** A column is considered for sorting only if the columns that are sorted already do not narrow the scan. */
    private int @Nullable [] search(List<Restriction> restrictions) {
        int[] rows = search(restrictions, ColumnUse::order);
        return rows != null ? rows : search(restrictions, column -> column.order() == null ? column.earnOrder() : null);
    }

    private int @Nullable [] search(List<Restriction> restrictions, Function<ColumnUse, @Nullable ColumnOrder> orders) {
        int[] fewest = null;
        for (Restriction restriction : restrictions) {
            ColumnUse column = columns.get(restriction.column());
            ColumnOrder order = column == null ? null : orders.apply(column);
            int[] rows = order == null ? null : order.rowsIn(restriction.intervals());
            fewest = rows != null && (fewest == null || rows.length < fewest.length) ? rows : fewest;
        }
        return fewest;
    }

    private BitSet holding(int[] rows) {
        Chunks chunks = columns.file.chunks;
        BitSet holding = new BitSet();
        long end = 0;
        for (int row : rows) {
            if (row >= end) {
                int chunk = chunks.holding(row);
                holding.set(chunk);
                end = chunks.firstRow(chunk + 1);
            }
        }
        return holding;
    }

    private BitSet withinBounds(List<Restriction> restrictions) {
        BitSet within = new BitSet();
        within.set(0, columns.file.chunks.count());
        for (Restriction restriction : restrictions) {
            for (int chunk = within.nextSetBit(0); chunk >= 0; chunk = within.nextSetBit(chunk + 1)) {
                Segment segment = columns.tested(restriction.column(), chunk);
                if (segment != null && !segment.mayMeet(restriction)) {
                    within.clear(chunk);
                }
            }
        }
        return within;
    }
}
