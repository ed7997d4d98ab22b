package io.sluice.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.column.DataType;
import io.sluice.error.SluiceException;
import io.sluice.profile.ReadOptions;
import io.sluice.scan.BadRows;
import io.sluice.scan.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static Settings url(String pairs) {
        return Settings.parse(pairs, new Properties());
    }

    private static Properties properties(Map<String, ?> pairs) {
        Properties properties = new Properties();
        properties.putAll(pairs);
        return properties;
    }

    @Test
    void valuesAreReadAsTyped() {
        ReadOptions options = FileSettings.readOptions(
                url("SEPARATOR=\\t&nulls=%26,50%,a+b&types=text,a:b:date,Price:decimal(12, 2)&quote=none&user=me"));
        assertThat(options.separator()).isEqualTo("\t");
        assertThat(options.nulls()).containsExactly("&", "50%", "a+b");
        assertThat(options.typesByName()).isEqualTo(Map.of("a:b", DataType.DATE, "Price", DataType.decimal(12, 2)));
        assertThat(options.typesByPosition()).containsExactly(DataType.VARCHAR);
        assertThat(options.quote()).isEqualTo(Dialect.NONE);
        assertThat(url("memory=1.5GB").memory()).isEqualTo(3L << 29);
        assertThat(url("cache=off").memory()).isZero();
    }

    @Test
    void aTablesOwnWinsThenTheUrlThenPropertiesThenTheFile() {
        Settings settings = Settings.parse("threads=1", properties(Map.of("threads", 2, "memory", "2k", "tool", "x")))
                .over(properties(Map.of("threads", "3", "memory", "3k", "a.b.threads", "4")), "file");
        assertThat(settings.threads()).isEqualTo(1);
        assertThat(settings.memory()).isEqualTo(2048);
        assertThat(settings.forTable(List.of("A.B")).threads()).isEqualTo(4);
        assertThat(settings.forTable(List.of("b")).threads()).isEqualTo(1);
    }

    @Test
    void toolsMayHandBackEveryDefaultOrNothing() {
        Properties defaults = new Properties();
        Properties blanks = new Properties();
        for (Setting setting : Setting.values()) {
            defaults.put(setting.key(), setting.defaultValue());
            blanks.put(setting.key(), "");
        }
        assertThat(FileSettings.readOptions(Settings.parse("", defaults))).isEqualTo(ReadOptions.DETECT);
        assertThat(FileSettings.readOptions(Settings.parse("", blanks))).isEqualTo(ReadOptions.DETECT);
    }

    @Test
    void csvJdbcNamesTranslate() {
        ReadOptions options = FileSettings.readOptions(url("quotechar=&quoteStyle=C&suppressHeaders=true&commentChar=#"
                        + "&skipLeadingLines=2&ignoreNonParseableLines=true&columnTypes.t=Int,String&maxDataLines=0")
                .forTable(List.of("t")));
        assertThat(options)
                .isEqualTo(ReadOptions.builder()
                        .quote(Dialect.NONE)
                        .escape((int) '\\')
                        .header(false)
                        .leadingComment('#')
                        .skipLines(2)
                        .badRows(BadRows.SKIP)
                        .typesByPosition(List.of(DataType.BIGINT, DataType.VARCHAR))
                        .build());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seperator=;            | Did you mean separator?
            sales.haeder=true      | Did you mean header?
            delimiter=;            | Did you mean separator?
            zzz=1                  | The settings are separator, quote
            header                 | Expected key=value
            header=maybe           | Expected one of
            threads=-1             | a whole number
            quote=ab               | one visible ASCII character
            charset=klingon        | windows-1252
            types=a:money          | in place of "money"
            types=a:decimal(40,2)  | 1 to 38 digits
            dateFormat=bbb         | java.time pattern
            sales.memory=1GB       | whole connection
            fixedWidths=1-3        | CsvJdbc's setting fixedWidths
            function.POW=Math.pow  | No setting loads a class
            function.trim=My.trim  | No setting loads a class
            """)
    void mistakesAreNamed(String pairs, String message) {
        assertThatThrownBy(() -> url(pairs)).isInstanceOf(SluiceException.class).hasMessageContaining(message);
    }

    @Test
    void aPatternThatTripsTheJdkIsRefusedLikeAnyOther() {
        assertThatThrownBy(() -> Settings.parse("dateFormat=pes", new Properties()))
                .hasMessageContaining("Expected a java.time pattern");
    }

    @Test
    void nearestMatchIsCloseOrNone() {
        List<String> names = List.of("city", "country", "customer_id");
        assertThat(Nearest.match("CIYT", names)).isEqualTo("city");
        assertThat(Nearest.match("customer", names)).isEqualTo("customer_id");
        assertThat(Nearest.match("amount", names)).isNull();
    }

    @Test
    void theReferencePageHasTheDeclaredSettings() throws IOException {
        String page = Files.readString(Path.of("../docs/settings.md")).replace("\r\n", "\n");
        assertThat(page).contains(rows(false), rows(true));
    }

    private static String rows(boolean fromCsvJdbc) {
        return Arrays.stream(Setting.values())
                .filter(setting -> setting.isFromCsvJdbc() == fromCsvJdbc)
                .map(setting -> "| `" + setting.key() + "` | "
                        + (setting.choices().isEmpty()
                                ? "`" + setting.defaultValue() + "`"
                                : "`" + String.join("` `", setting.choices()) + "`")
                        + " | " + (setting.isPerTable() ? "yes" : "no") + " | " + setting.description()
                        + setting.aliases().stream()
                                .map(alias -> " Also `" + alias + "`.")
                                .collect(Collectors.joining())
                        + " |\n")
                .collect(Collectors.joining("", "---|\n", "\n"));
    }
}
