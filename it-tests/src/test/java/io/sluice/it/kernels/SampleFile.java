package io.sluice.it.kernels;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes a temporary file of seeded random rows. */
final class SampleFile {
    private SampleFile() {}

    static Path of(String header, Function<SplittableRandom, String> row) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        Stream<String> rows = Stream.generate(() -> row.apply(random)).limit(KernelBenchmarks.ROWS);
        Path file = Files.createTempFile("kernel", ".csv");
        file.toFile().deleteOnExit();
        return Files.write(file, Stream.concat(Stream.of(header), rows).toList());
    }
}
