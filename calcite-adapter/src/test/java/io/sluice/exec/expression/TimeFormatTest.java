package io.sluice.exec.expression;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.exec.expression.time.TimeFormat;
import io.sluice.exec.expression.time.TimeWriter;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeFormatTest {
    private final Random random = new Random(3);

    @ParameterizedTest
    @CsvSource({"%Y-%m, uuuu-MM", "%a %j, EEE DDD", "%p, a", "%I, hh", "%d %M, dd mm", "%T, HH:mm:ss", "%g, SSS"})
    void aKeptTextIsUsedOnlyForItsOwnPeriod(String codes, String pattern) {
        TimeWriter writer = new TimeWriter(TimeFormat.ofCodes(codes), DataType.TIMESTAMP);
        DateTimeFormatter expected = DateTimeFormatter.ofPattern(pattern, Locale.US);
        for (int row = 0; row < 20_000; row++) {
            // At every scale, and on both sides of 1970.
            long timestamp = random.nextLong() >> random.nextInt(12, 60);

            assertThat(new String(writer.write(timestamp), UTF_8))
                    .isEqualTo(expected.format(Values.toDateTime(timestamp)));
        }
    }
}
