package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.cache.Chunks;
import io.sluice.catalog.cache.ColumnOrder;
import io.sluice.catalog.cache.ColumnUse;
import io.sluice.catalog.cache.Segment;
import io.sluice.catalog.scan.TableScan.Request;
import io.sluice.column.Search;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.predicate.Restriction;
import io.sluice.scan.CsvScan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scan of a file whose chunks are known. It visits only those that may have rows for it, or have damaged ones. */
final class Replay {
    /** Chunks with a few rows each, for which waking another thread pays. */
    private static final int SPARSE_CHUNKS_PER_THREAD = 32;

    final CachedColumns columns;

    /** The only rows that can matter, in file order, if a search found them. */
    private final int @Nullable [] found;

    private final BitSet visited;
    private int next;

    Replay(CachedColumns columns, Request request) {
        this.columns = columns;
        Expression filter = request.filter();
        List<Restriction> restrictions = new ArrayList<>();
        for (Expression conjunct : filter == null ? List.<Expression>of() : Expressions.conjuncts(filter)) {
            Restriction restriction = Restriction.of(conjunct);
            if (restriction != null) {
                restrictions.add(restriction);
            }
        }
        TableScan.Leading leading = request.leading();
        found = leading == null ? search(restrictions) : search(leading);
        visited = found == null ? withinBounds(restrictions) : holding(found);
        if (!columns.map.damaged.isEmpty()) {
            // Warnings must be those of a scan that reads all, down to whether a limit stops it short of the end.
            visited.or(columns.map.damaged);
            visited.set(columns.map.chunks().count() - 1);
        }
    }

    /** The next chunk, or {@link CsvScan#END}. */
    synchronized long claim() {
        int chunk = visited.nextSetBit(next);
        if (chunk < 0) {
            return CsvScan.END;
        }
        next = chunk + 1;
        return chunk;
    }

    int parallelism() {
        return Math.max(1, visited.cardinality() / (found == null ? 1 : SPARSE_CHUNKS_PER_THREAD));
    }

    /** Whether a search has chosen the rows, so that {@link #rows} must be asked for them. */
    boolean isSearched() {
        return found != null;
    }

    /** Writes the rows that were found in a chunk, and returns how many there are. */
    int rows(int chunk, int[] rows) {
        int[] all = requireNonNull(found);
        long first = columns.map.chunks().firstRow(chunk);
        long end = first + columns.map.chunks().size(chunk);
        int count = 0;
        for (int i = Search.partitionPoint(0, all.length, index -> all[index] < first);
                i < all.length && all[i] < end;
                i++) {
            rows[count++] = (int) (all[i] - first);
        }
        return count;
    }

    private int @Nullable [] search(TableScan.Leading leading) {
        ColumnUse column = columns.get(leading.key().column());
        ColumnOrder order = column == null ? null : column.order();
        order = order == null && column != null ? column.earnOrder() : order;
        return order == null ? null : order.firstRows(leading.key(), leading.count());
    }

    /** A column earns an order only if those that have one do not narrow the scan. */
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
        Chunks chunks = columns.map.chunks();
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
        within.set(0, columns.map.chunks().count());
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
