package io.sluice.catalog.read;

import io.sluice.column.Batch;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Source;
import io.sluice.profile.FileEvidence;
import io.sluice.scan.Chunk;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Finds the types of a file's columns from all of its rows. It is a source without batches, to be drained. */
public final class EvidencePass implements Source {
    private final CsvFile file;
    private final CsvScan chunks;
    private final int parallelism;
    private final Execution execution;
    private final List<FileEvidence> shares = new CopyOnWriteArrayList<>();

    private EvidencePass(CsvFile file, int parallelism, Execution execution) {
        this.execution = execution;
        this.file = file;
        chunks = file.open(false);
        this.parallelism = parallelism;
    }

    /** Gives each file a {@linkplain CsvFile#revised revised} profile, unless it has one. */
    public static void run(List<CsvFile> files, Execution execution) {
        if (files.size() >= execution.threads()
                && files.stream().allMatch(file -> file.stored().isStream())) {
            execution.forEach(files.size(), index -> run(files.get(index), 1, execution));
        } else {
            files.forEach(file -> run(file, execution.threads(), execution));
        }
    }

    private static void run(CsvFile file, int threads, Execution execution) {
        if (file.isRevised()) {
            return;
        }
        try (EvidencePass pass = new EvidencePass(file, (int) Math.min(threads, file.estimateChunks()), execution)) {
            execution.drain(pass, () -> (_, _) -> {});
            FileEvidence all = pass.shares.getFirst();
            pass.shares.stream().skip(1).forEach(all::merge);
            file.stored().checkUnchanged();
            file.prover().reviseTypes(all);
        } catch (SluiceException e) {
            throw file.explain(e, execution);
        }
    }

    @Override
    public MorselCursor newCursor() {
        FileEvidence share = file.profile().newEvidence();
        shares.add(share);
        ChunkReader reader = new ChunkReader();
        return new MorselCursor() {
            private long number;

            @Override
            public long claim() {
                number = chunks.claim();
                return number == CsvScan.END ? END : number;
            }

            @Override
            public @Nullable Batch next() {
                Chunk chunk = reader.read(chunks, number);
                execution.countRows(chunk.rowCount());
                file.noteProblems(chunk);
                share.add(chunk);
                return null;
            }

            @Override
            public long bufferBytes() {
                return reader.bufferBytes(1);
            }
        };
    }

    @Override
    public int parallelism() {
        return parallelism;
    }

    @Override
    public void close() {
        chunks.close();
    }
}
