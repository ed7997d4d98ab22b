package io.sluice.exec.streaming;

import io.sluice.column.Batch;
import io.sluice.column.SelectedBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.OrderedReader;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.source.SerialSource;
import io.sluice.exec.source.TaskSource;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Skips the first rows and stops after some more. The input is read no further than that.
 *
 * @param fetch the most rows to pass, or {@link #ALL}
 */
public record Limit(Operator input, long offset, long fetch) implements SingleInputOperator {
    public static final long ALL = Long.MAX_VALUE;

    @Override
    public String describe() {
        return "Limit" + (fetch == ALL ? "" : " " + fetch) + (offset == 0 ? "" : " offset=" + offset);
    }

    @Override
    public boolean isFirstRows(long most) {
        return input.isFirstRows(most);
    }

    @Override
    public Source open(Execution execution) {
        if (fetch == 0) {
            return TaskSource.of(types(), List.of());
        }
        return over(execution, execution.open(input));
    }

    /** Limits a source that is open already, and that stands for the input. */
    public Source over(Execution execution, Source rows) {
        OrderedReader reader = new OrderedReader(execution, rows, types());
        return new SerialSource(new Window(reader)::next, reader::close);
    }

    private final class Window {
        private final OrderedReader reader;
        private final SelectedBatch part = new SelectedBatch(types());
        private long toSkip = offset;
        private long toPass = fetch;

        Window(OrderedReader reader) {
            this.reader = reader;
        }

        @Nullable
        Batch next() {
            while (toPass > 0) {
                Batch batch = reader.next();
                if (batch == null) {
                    return null;
                }
                int from = (int) Math.min(toSkip, batch.size());
                int count = (int) Math.min(toPass, batch.size() - from);
                toSkip -= from;
                toPass -= count;
                if (count == batch.size()) {
                    return batch;
                } else if (count > 0) {
                    return part.select(
                            batch, IntStream.range(from, from + count).toArray(), count);
                }
            }
            reader.close();
            return null;
        }
    }
}
