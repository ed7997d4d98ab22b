package io.sluice.calcite;

import io.sluice.column.Batch;
import io.sluice.column.Values;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ResultStream;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.calcite.linq4j.Enumerator;
import org.jspecify.annotations.Nullable;

/** Hands the batches of a scan to Calcite row by row. */
final class RowEnumerator implements Enumerator<@Nullable Object[]> {
    private final ResultStream stream;
    private final @Nullable AtomicBoolean cancelled;
    private @Nullable Batch batch;
    private int next;
    private @Nullable Object[] row = {};

    RowEnumerator(ResultStream stream, @Nullable AtomicBoolean cancelled) {
        this.stream = stream;
        this.cancelled = cancelled;
    }

    @Override
    public boolean moveNext() {
        while (batch == null || next == batch.size()) {
            if (cancelled != null && cancelled.get()) {
                close();
                throw new SluiceException(ErrorCode.CANCELLED, "The query was cancelled.");
            }
            batch = stream.next();
            next = 0;
            if (batch == null) {
                return false;
            }
        }
        row = new Object[batch.width()];
        for (int column = 0; column < row.length; column++) {
            row[column] = CalciteValues.toCalcite(Values.get(batch.column(column), next));
        }
        next++;
        return true;
    }

    @Override
    public @Nullable Object[] current() {
        return row;
    }

    @Override
    public void reset() {
        throw new UnsupportedOperationException("A scan runs once.");
    }

    @Override
    public void close() {
        stream.close();
    }
}
