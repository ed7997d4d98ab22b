package io.sluice.exec.source;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.SelectedBatch;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Expression;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of another source, in batches of at most {@code mostRows}. Their columns are still produced on demand.
 *
 * @param valuesPerRow the values that the reader of the slices holds for each row
 */
public record SlicedSource(Source input, List<DataType> types, int mostRows, long valuesPerRow) implements Source {
    private static final long MOST_VALUES = 1 << 20;

    /** Slices for a step that makes many values of each row. A chunk of a narrow file has too many rows for hundreds. */
    public static Source forComputing(long valuesPerRow, Source input, List<DataType> types) {
        return valuesPerRow == 0 ? input : new SlicedSource(input, types, mostRows(valuesPerRow), valuesPerRow);
    }

    /** Slices of the usual size, which keep the vectors of later operators in the processor's cache. */
    public static Source forCache(Source input, List<DataType> types) {
        return new SlicedSource(input, types, Batch.PREFERRED_ROWS, types.size());
    }

    public static int mostRows(long valuesPerRow) {
        return (int) Math.max(1, MOST_VALUES / valuesPerRow);
    }

    /** The values that an expression holds for each row: every node of it has a vector as long as the batch. */
    public static long valuesOf(Expression expression) {
        long values = 1;
        for (Expression argument : expression.arguments()) {
            values += valuesOf(argument);
        }
        return values;
    }

    @Override
    public MorselCursor newCursor() {
        return new Slicer(input.newCursor(), types, mostRows, valuesPerRow);
    }

    @Override
    public int parallelism() {
        return input.parallelism();
    }

    @Override
    public void close() {
        input.close();
    }

    /** Cuts up the batches of one cursor. */
    static final class Slicer implements MorselCursor {
        private static final Batch NONE = new VectorBatch(0);

        private final MorselCursor input;
        private final int mostRows;
        private final long valuesPerRow;
        private final SelectedBatch slice;
        private Batch whole = NONE;
        private int left;
        private int largestSlice;

        Slicer(MorselCursor input, List<DataType> types, int mostRows, long valuesPerRow) {
            this.input = input;
            this.valuesPerRow = valuesPerRow;
            this.mostRows = mostRows;
            slice = new SelectedBatch(types);
        }

        @Override
        public long claim() {
            whole = NONE;
            left = 0;
            return input.claim();
        }

        @Override
        public @Nullable Batch next() {
            if (left == 0) {
                Batch batch = input.next();
                if (batch == null) {
                    return null;
                }
                largestSlice = Math.clamp(batch.size(), largestSlice, mostRows);
                if (batch.size() <= mostRows) {
                    return batch;
                }
                whole = batch;
                left = batch.size();
            }
            int first = whole.size() - left;
            int count = Math.min(left, mostRows);
            left -= count;
            return slice.slice(whole, first, count);
        }

        @Override
        public long bufferBytes() {
            return input.bufferBytes() + largestSlice * valuesPerRow * BYTES_PER_VALUE;
        }
    }
}
