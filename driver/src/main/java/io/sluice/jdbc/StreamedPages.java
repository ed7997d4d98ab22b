package io.sluice.jdbc;

import io.sluice.column.Batch;
import io.sluice.engine.Rows;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The engine's batches as they come: each lasts until the next is fetched. */
final class StreamedPages implements Pages {
    private final Rows rows;
    private final Consumer<String> warnings;
    private @Nullable Page current;
    private long fetchedRows;
    private boolean ended;

    StreamedPages(Rows rows, Consumer<String> warnings) {
        this.rows = rows;
        this.warnings = warnings;
        rows.takeWarnings().forEach(warnings);
    }

    @Override
    public @Nullable Page find(long row) {
        while (row >= fetchedRows && !ended) {
            Batch batch = rows.next();
            rows.takeWarnings().forEach(warnings);
            ended = batch == null;
            current = batch == null ? null : new Page(batch, fetchedRows);
            fetchedRows += batch == null ? 0 : batch.size();
        }
        return current;
    }

    @Override
    public long fetchedRows() {
        return fetchedRows;
    }

    @Override
    public boolean isScrollable() {
        return false;
    }

    @Override
    public void close() {
        rows.close();
    }
}
