package io.sluice.profile;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.error.SluiceException;

/**
 * Checks that any bytes are either refused with a clear error, or get types that every value fits. A pass over all rows
 * must confirm those types, and a stream must get the same ones as a file.
 */
public final class DetectionFuzzer {
    private DetectionFuzzer() {}

    public static void fuzzerTestOneInput(byte[] file) {
        Reading reading;
        try {
            FileProfile profile = Profiler.profile(Reading.file(file), ReadOptions.DETECT);
            if (profile.columns().stream().anyMatch(ColumnProfile::declared)) {
                // A header such as price:int promises nothing: its misfits are bad rows.
                return;
            }
            reading = Reading.of(profile);
        } catch (SluiceException refusal) {
            assertThat(refusal).hasMessageContaining("t.csv");
            return;
        }
        String columns = Reading.columns(reading.profile());
        assertThat(Reading.columns(Reading.revised(reading.profile()))).isEqualTo(columns);

        Reading streamed = Reading.of(Profiler.profile(Reading.stream(file), ReadOptions.DETECT));
        assertThat(Reading.columns(streamed.profile())).isEqualTo(columns);
        assertThat(streamed.rows()).isEqualTo(reading.rows());
    }
}
