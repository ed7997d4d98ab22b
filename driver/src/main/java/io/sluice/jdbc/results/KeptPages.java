package io.sluice.jdbc.results;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Catalog;
import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.task.Cancellation;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies of the batches of a scrollable result, made as the cursor first reaches them. */
public final class KeptPages implements Pages {
    /** This much is not charged to the memory budget, so that a few screens of rows fit even while a sort holds the whole budget. */
    private static final long FREE_BYTES = 8 << 20;

    private final Pages source;
    private final List<DataType> types;
    /** The copies outlive the query's own execution, so their memory is reserved in a separate one. */
    private final Execution holder;

    private final MemoryBudget.Reservation reservation;
    private final NavigableMap<Long, Page> pages = new TreeMap<>();
    private long keptRows;
    private long keptBytes;

    public KeptPages(Pages source, List<DataType> types, Catalog catalog) {
        this.source = source;
        this.types = types;
        holder = catalog.newExecution(new Cancellation());
        reservation = holder.memory().newReservation();
    }

    @Override
    public @Nullable Page find(long row) {
        while (row >= keptRows) {
            Page page = source.find(keptRows);
            if (page == null) {
                return null;
            }
            keep(page);
        }
        return kept(row);
    }

    @Override
    public long fetchedRows() {
        return keptRows;
    }

    @Override
    public boolean isScrollable() {
        return true;
    }

    @Override
    public void close() {
        try {
            source.close();
        } finally {
            release();
        }
    }

    private synchronized Page kept(long row) {
        holder.checkCancelled();
        return requireNonNull(pages.floorEntry(row)).getValue();
    }

    private synchronized void keep(Page page) {
        holder.checkCancelled();
        VectorBatch copy = new VectorBatch(types);
        copy.append(page.batch());
        keptBytes += copy.retainedBytes();
        reservation.resize(
                Math.max(0, keptBytes - FREE_BYTES), "a scrollable result (a forward-only one would need none)");
        pages.put(page.start(), new Page(copy, page.start()));
        keptRows = page.end();
    }

    private synchronized void release() {
        pages.clear();
        holder.close();
    }
}
