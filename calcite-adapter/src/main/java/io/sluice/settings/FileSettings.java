package io.sluice.settings;

import io.sluice.column.DataType;
import io.sluice.profile.ReadOptions;
import io.sluice.scan.BadRows;
import io.sluice.scan.Dialect;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a table's settings into the options for reading its files. Sluice's own names win over CsvJdbc's. */
public final class FileSettings {
    private FileSettings() {}

    public static ReadOptions readOptions(Settings settings) {
        if (settings.areDefaults()) {
            return ReadOptions.DETECT;
        }
        Map<String, DataType> types = new HashMap<>(settings.parsed(Setting.TYPES, TypeNames::byColumn, Map.of()));
        DataType rest = types.remove(TypeNames.ALL);
        return ReadOptions.builder()
                .separator(settings.parsed(Setting.SEPARATOR, Forms::separator))
                .quote(settings.parsed(Setting.QUOTE, Forms::mark))
                .escape(escape(settings))
                .comment(settings.parsed(Setting.COMMENT, Forms::mark))
                .leadingComment(settings.parsed(Setting.LEADING_COMMENT, Forms::mark, Dialect.NONE))
                .trim(flag(settings, Setting.TRIM))
                .header(header(settings))
                .headerRows(settings.parsed(Setting.HEADER_ROWS, Forms::count))
                .headerLine(settings.parsed(Setting.HEADER_LINE, line -> line.replace("\\t", "\t")))
                .skipLines(settings.parsed(Setting.SKIP_LINES, Forms::count))
                .skipDataLines(settings.parsed(Setting.SKIP_DATA_LINES, Forms::count, 0))
                .skipFooter(settings.parsed(Setting.SKIP_FOOTER, Forms::count))
                .charset(settings.parsed(Setting.CHARSET, Forms::charset))
                .nulls(settings.parsed(Setting.NULLS, Forms::list, List.of()))
                .dateFormat(settings.parsed(Setting.DATE_FORMAT, Forms::pattern))
                .timeFormat(settings.parsed(Setting.TIME_FORMAT, Forms::pattern))
                .timestampFormat(settings.parsed(Setting.TIMESTAMP_FORMAT, Forms::pattern))
                .decimalSeparator(settings.parsed(
                        Setting.DECIMAL_SEPARATOR, value -> value.strip().charAt(0)))
                .locale(settings.parsed(Setting.LOCALE, Forms::locale))
                .zone(settings.parsed(Setting.TIME_ZONE, Forms::zone))
                .typesByName(types)
                .typesByPosition(
                        rest != null
                                ? List.of(rest)
                                : settings.parsed(Setting.COLUMN_TYPES, TypeNames::byPosition, List.of()))
                .badRows(badRows(settings))
                .build();
    }

    private static BadRows badRows(Settings settings) {
        return settings.parsed(
                Setting.BAD_ROWS,
                value -> BadRows.valueOf(value.strip().toUpperCase(Locale.ROOT)),
                settings.isTrue(Setting.IGNORE_BAD_LINES) ? BadRows.SKIP : BadRows.ERROR);
    }

    private static @Nullable Integer escape(Settings settings) {
        return settings.isSet(Setting.ESCAPE)
                ? settings.parsed(Setting.ESCAPE, Forms::mark)
                : settings.parsed(
                        Setting.QUOTE_STYLE, style -> style.strip().equalsIgnoreCase("C") ? (int) '\\' : Dialect.NONE);
    }

    private static @Nullable Boolean header(Settings settings) {
        return settings.isSet(Setting.HEADER)
                ? flag(settings, Setting.HEADER)
                : settings.parsed(Setting.SUPPRESS_HEADERS, value -> !Boolean.parseBoolean(value.strip()));
    }

    private static @Nullable Boolean flag(Settings settings, Setting setting) {
        return settings.parsed(setting, value -> Boolean.parseBoolean(value.strip()));
    }
}
