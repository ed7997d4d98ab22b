package io.sluice.catalog.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Chunk;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import io.sluice.scan.Layout;
import io.sluice.scan.ScanOptions;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads stretches of whole rows at known offsets, for one thread. It keeps the last file open. */
final class Rereader implements AutoCloseable {
    private final Execution execution;
    private final ChunkReader reader = new ChunkReader();

    private @Nullable TableFile file;
    private @Nullable ByteSource bytes;

    Rereader(Execution execution) {
        this.execution = execution;
    }

    /**
     * The rows that lie from each start to its end. They last until the next call.
     *
     * @param rows how many there were when the file was first read
     */
    Chunk read(TableFile from, long[] starts, long[] ends, int stretches, int rows) {
        Chunk chunk;
        try {
            Excerpt excerpt = new Excerpt(from.profile().input(), open(from), starts, ends, stretches);
            Layout layout = from.profile().layout().between(0, excerpt.length());
            CsvScan scan = new CsvScan(
                    excerpt, layout, new ScanOptions(from.options().badRows(), false, (int) excerpt.length()));
            chunk = reader.read(scan, scan.claim());
        } catch (SluiceException e) {
            execution.checkCancelled();
            throw from.explain(e);
        }
        // Batches are lazy, so this may come after the check that ends the scan of the file.
        from.stored().checkUnchanged();
        if (chunk.rowCount() != rows) {
            throw from.stored().changed();
        }
        return chunk;
    }

    @Override
    public void close() {
        ByteSource open = bytes;
        bytes = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            throw requireNonNull(file).profile().input().failure(e);
        }
    }

    private ByteSource open(TableFile wanted) {
        if (bytes == null || !wanted.equals(file)) {
            close();
            file = wanted;
            try {
                bytes = wanted.profile().input().open();
            } catch (IOException e) {
                throw wanted.profile().input().failure(e);
            }
        }
        return bytes;
    }
}
