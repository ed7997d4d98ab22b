package io.sluice.jdbc.results;

import io.sluice.column.Batch;
import io.sluice.engine.Rows;
import io.sluice.exec.task.Cancellation;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands on the engine's batches as they come, so each is valid only until the next is fetched. The time between fetches
 * does not count toward the query's timeout.
 */
public final class StreamedPages implements Pages {
    private final Rows rows;
    private final Cancellation run;
    private final Consumer<String> warnings;
    private @Nullable Page current;
    private long fetchedRows;
    private boolean ended;

    public StreamedPages(Rows rows, Cancellation run, Consumer<String> warnings) {
        this.run = run;
        this.rows = rows;
        this.warnings = warnings;
        rows.takeWarnings().forEach(warnings);
        run.pause();
    }

    @Override
    public @Nullable Page find(long row) {
        while (row >= fetchedRows && !ended) {
            run.resume();
            Batch batch = rows.next();
            run.pause();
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
