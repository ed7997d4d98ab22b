package io.sluice.profile;

import io.sluice.scan.BadRows;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Chunk;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import io.sluice.scan.Input;
import io.sluice.scan.Layout;
import io.sluice.scan.ScanOptions;
import java.util.function.Consumer;

/** Reads all rows of a file, or a bounded number of them, on the calling thread. */
final class Sampler implements AutoCloseable {
    private static final int HEAD = 1 << 16;
    private static final int SAMPLE = 1 << 12;
    private static final int SAMPLES = 16;
    /** The most bytes in all samples together. With long rows there are fewer samples. */
    private static final int ALL_SAMPLES = 1 << 20;

    private static final int ROWS_PER_SAMPLE = 4;

    private final Layout layout;
    private final CsvScan scan;
    private final ChunkReader reader = new ChunkReader();
    private final int headBytes;

    Sampler(Input input, Layout layout, BadRows badRows) {
        this.layout = layout;
        headBytes = Math.clamp(2L * ROWS_PER_SAMPLE * layout.typicalRecordBytes(), HEAD, ALL_SAMPLES);
        scan = new CsvScan(input, layout, new ScanOptions(badRows, false, headBytes));
    }

    /** Passes the first chunk to the consumer, exactly as a scan reads it. */
    void head(Consumer<Chunk> consumer) {
        long number = scan.claim();
        if (number != CsvScan.END) {
            consumer.accept(reader.read(scan, number));
        }
    }

    /** Passes all remaining chunks to the consumer. */
    void rest(Consumer<Chunk> consumer) {
        for (long number = scan.claim(); number != CsvScan.END; number = scan.claim()) {
            consumer.accept(reader.read(scan, number));
        }
    }

    /**
     * Passes samples from between the head and the end to the consumer. Where their rows start is only guessed. A
     * stream gives no samples.
     */
    void spread(Consumer<Chunk> consumer) {
        long bytes = Math.max(SAMPLE, (long) ROWS_PER_SAMPLE * layout.typicalRecordBytes());
        long from = layout.start() + headBytes;
        long count = layout.end() == ByteSource.UNKNOWN
                ? 0
                : Math.min(SAMPLES, Math.min(ALL_SAMPLES, layout.end() - from) / bytes);
        for (int sample = 1; sample <= count; sample++) {
            Chunk chunk = reader.sample(
                    scan, layout.end() - bytes - (layout.end() - from) / count * (count - sample), (int) bytes);
            // A sample that starts inside a quoted field gives itself away by rows of another width.
            if (chunk.problems().isEmpty()) {
                consumer.accept(chunk);
            }
        }
    }

    @Override
    public void close() {
        scan.close();
    }
}
