package io.sluice.engine;

import io.sluice.column.Batch;
import io.sluice.exec.Execution;
import io.sluice.exec.ResultStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a plan that has been started. */
record RunningRows(SelectQuery.Result result, Execution execution, ResultStream stream) implements Rows {
    @Override
    public List<ResultColumn> columns() {
        return result.columns();
    }

    @Override
    public @Nullable Batch next() {
        return stream.next();
    }

    @Override
    public List<String> takeWarnings() {
        return execution.takeWarnings();
    }

    @Override
    public void close() {
        stream.close();
    }
}
