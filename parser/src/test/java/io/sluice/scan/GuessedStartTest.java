package io.sluice.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks the guess whether a chunk starts inside quotes. A scan hides a wrong guess by splitting again, so this uses
 * samples, which do not.
 */
class GuessedStartTest {
    private static final int SAMPLED_ROWS = 40;

    @ParameterizedTest
    @ValueSource(strings = {"plain", "\"ends in a break\n\"", "\"one,\"\"two\"\",\nthree,\"", "\"\n\"\"said\"\"\n\""})
    void theRowsAreFoundFromAnyPlace(String value, @TempDir Path folder) throws IOException {
        String row = "7,x," + value + "\n";
        Input input =
                Input.of(Files.write(folder.resolve("t.csv"), row.repeat(100).getBytes(UTF_8)));
        Layout layout = Layout.of(Dialect.RFC_4180, 3, 0);
        try (CsvScan scan = new CsvScan(input, layout, new ScanOptions(BadRows.ERROR, false, 0))) {
            for (int offset = 1; offset <= row.length(); offset++) {
                Chunk sample = new ChunkReader().sample(scan, offset, SAMPLED_ROWS * row.length());

                assertThat(sample.rowCount()).as("from %d", offset).isGreaterThanOrEqualTo(SAMPLED_ROWS - 2);
                assertThat(sample.fields(0).text(1)).isEqualTo("7");
            }
        }
    }
}
