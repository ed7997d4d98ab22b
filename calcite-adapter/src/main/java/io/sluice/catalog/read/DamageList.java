package io.sluice.catalog.read;

import io.sluice.exec.Execution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The damaged rows of a file, listed rather than counted.
 *
 * @param lines the line of each
 */
public record DamageList(List<Damage> damages, List<Long> lines) {
    /** Lists the first {@code most} damaged rows of a file whose settings let a scan pass over them. */
    public static DamageList of(CsvFile file, int most, Execution execution) {
        Split split = new Split(file, List.of(), List.of(file));
        if (split.declared.stream().anyMatch(column -> !column.proved())) {
            EvidencePass.run(List.of(file), execution);
            return of(file.revised(), most, execution);
        }
        List<Damage> found = new ArrayList<>();
        ReadBuffers buffers = new ReadBuffers(List.of(), null);
        try (CsvReader reader = new CsvReader(split, execution, false, false)) {
            for (long chunk = reader.claim(); chunk != BatchReader.END && found.size() < most; chunk = reader.claim()) {
                found.addAll(reader.parse(chunk, buffers).damages());
                execution.checkCancelled();
            }
            if (file.reviseDialect()) {
                return of(file.revised(), most, execution);
            }
            List<Damage> first = found.subList(0, Math.min(most, found.size()));
            long[] lines = file.linesAt(first.stream().mapToLong(Damage::offset).toArray());
            reader.finish(false);
            return new DamageList(first, Arrays.stream(lines).boxed().toList());
        }
    }
}
