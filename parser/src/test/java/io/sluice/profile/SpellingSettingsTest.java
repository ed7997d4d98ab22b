package io.sluice.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the settings for dates and times make of a file's values. */
class SpellingSettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            YYYY-MM-DD HH:MM:SS     | 2024-01-15 10:01:30    | 2024-01-15 10:01:30
            YYYYMMDDHHMMSS          | 20240115100230         | 2024-01-15 10:02:30
            dd/mm/yyyy hh:mm        | 03/04/2024 16:04       | 2024-04-03 16:04:00
            hh:mm a mm/dd/yy        | 04:05 PM 03/04/24      | 2024-03-04 16:05:00
            HH:MM DD/MM/YYYY        | 16:05 03/04/2024       | 2024-04-03 16:05:00
            HH MM/dd/yyyy           | 16 03/04/2024          | 2024-03-04 16:00:00
            dd.MM.yyyy HH'h'mm      | 03.04.2024 16h05       | 2024-04-03 16:05:00
            yyyy-MM-dd HH.mm.ss.SS  | 2024-01-15 10.01.30.25 | 2024-01-15 10:01:30.25
            d MMM yyyy h:mm a z     | 15 Jan 2024 1:00 PM PST | 2024-01-15 21:00:00+00:00
            yyyyMMdd HH/ss          | 20240115 10/30         | 20240115 10/30
            """)
    void aPatternMeansWhatItSeemsTo(String pattern, String value, String expected) {
        ReadOptions options =
                ReadOptions.builder().timestampFormat(pattern).header(true).build();
        assertThat(Reading.of("at,n\n" + value + ",1\n", options).rows()).containsExactly(expected + "|1");
    }

    @ParameterizedTest
    @CsvSource({"de,4. MÄRZ 2024,2024-03-04", "tr,5 Şubat 2024,2024-02-05", "ru,6 Января 2024,2024-01-06"})
    void monthNamesOfALocaleAreReadInAnyUsualCase(String language, String value, String expected) {
        ReadOptions options =
                ReadOptions.builder().locale(Locale.forLanguageTag(language)).build();
        assertThat(Reading.of("day,n\n" + value + ",1\n", options).rows()).containsExactly(expected + "|1");
    }

    @Test
    void aZoneMakesInstantsOfTimestampsAlone() {
        ReadOptions options =
                ReadOptions.builder().zone(ZoneId.of("Europe/Vienna")).build();
        String text = """
                local,day,instant
                2024-01-15 10:00:00,2024-01-15,2024-01-15 10:00-05:00
                2024-07-15 10:00:00,2024-07-15,2024-07-15 10:00:00Z
                2024-03-31 02:30:00,,
                2024-10-27,,
                """;
        assertThat(Reading.of(text, options).rows())
                .containsExactly(
                        "2024-01-15 09:00:00+00:00|2024-01-15|2024-01-15 15:00:00+00:00",
                        "2024-07-15 08:00:00+00:00|2024-07-15|2024-07-15 10:00:00+00:00",
                        "2024-03-31 01:30:00+00:00|∅|∅",
                        "2024-10-26 22:00:00+00:00|∅|∅");
    }
}
