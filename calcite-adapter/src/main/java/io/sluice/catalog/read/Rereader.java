package io.sluice.catalog.read;

import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Chunk;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import io.sluice.scan.Input;
import io.sluice.scan.Layout;
import io.sluice.scan.ScanOptions;
import java.io.IOException;

/** Reads stretches of whole rows at offsets that an earlier scan has found, for one thread. */
public final class Rereader {
    private final Execution execution;
    private final ChunkReader reader = new ChunkReader();

    public Rereader(Execution execution) {
        this.execution = execution;
    }

    /**
     * Reads the rows that lie from each start to its end. They last until the next call.
     *
     * @param rows how many there were when the file was first read
     */
    public Chunk read(CsvFile file, long[] starts, long[] ends, int stretches, int rows) {
        Input input = file.profile().input();
        Chunk chunk;
        try (ByteSource bytes = input.open()) {
            Excerpt excerpt = new Excerpt(input, bytes, starts, ends, stretches);
            Layout layout = file.profile().layout().between(0, excerpt.length());
            CsvScan scan = new CsvScan(
                    excerpt, layout, new ScanOptions(file.options().badRows(), false, (int) excerpt.length()));
            chunk = reader.read(scan, scan.claim());
            // Batches are lazy, so this read may come after the end of the scan of the file.
            file.stored().checkUnchanged();
        } catch (IOException e) {
            throw file.explain(input.failure(e), execution);
        } catch (SluiceException e) {
            throw file.explain(e, execution);
        }
        if (chunk.rowCount() != rows) {
            throw file.stored().changed();
        }
        return chunk;
    }
}
