package io.sluice.catalog.scan;

import io.sluice.exec.Execution;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The damaged rows of a file, listed rather than counted.
 *
 * @param lines the line of each
 */
public record DamageList(List<Damage> damages, List<Long> lines) {
    /** The first ones, no more than {@code most}, of a file whose settings let a scan pass over them. */
    public static DamageList of(TableFile file, int most, Execution execution) {
        if (new FilePlan(file, List.of()).declared.stream().anyMatch(column -> !column.proved())) {
            EvidencePass.run(List.of(file), execution);
            return of(file.revised(), most, execution);
        }
        List<Damage> found = new ArrayList<>();
        ChunkReader reader = new ChunkReader();
        RowScreen screen = new RowScreen();
        try (FileRead read = new FileRead(new FilePlan(file, List.of()), false, List.of(file), null)) {
            for (long chunk = read.claim(); chunk != CsvScan.END && found.size() < most; chunk = read.claim()) {
                found.addAll(screen.screen(read, read.read(reader, chunk)));
                execution.checkCancelled();
            }
        }
        if (file.guess().reviseDialect()) {
            return of(file.revised(), most, execution);
        }
        List<Damage> first = found.subList(0, Math.min(most, found.size()));
        long[] lines =
                file.guess().linesAt(first.stream().mapToLong(Damage::offset).toArray());
        file.stored().checkUnchanged();
        return new DamageList(first, Arrays.stream(lines).boxed().toList());
    }
}
