package io.sluice.catalog.scan;

import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import java.util.ArrayList;
import java.util.List;

/** Lists the damaged rows of a file, rather than counting them. */
public final class DamageList {
    private DamageList() {}

    /** The first damaged rows, no more than {@code most}, of a file whose settings let a scan pass over them. */
    public static List<Damage> of(TableFile file, int most, Execution execution) {
        if (new FilePlan(file, List.of()).declared.stream().anyMatch(column -> !column.proved())) {
            EvidencePass.run(List.of(file), execution);
            file.adopt(file.guess().latest());
        }
        List<Damage> found = new ArrayList<>();
        ChunkReader reader = new ChunkReader();
        RowScreen screen = new RowScreen();
        try (FileRead read = new FileRead(file, List.of(), false, List.of(file))) {
            for (long chunk = read.chunks.claim();
                    chunk != CsvScan.END && found.size() < most;
                    chunk = read.chunks.claim()) {
                found.addAll(screen.screen(read, reader.read(read.chunks, chunk)));
                execution.checkCancelled();
            }
        } catch (SluiceException e) {
            throw file.explain(e);
        }
        file.stored().checkUnchanged();
        return found.subList(0, Math.min(most, found.size()));
    }
}
