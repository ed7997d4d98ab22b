package io.sluice.catalog;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.ScanColumn;
import io.sluice.column.DataType;
import io.sluice.profile.ReadOptions;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The columns that come from folder names such as {@code year=2024}. A column is a number or a date only if every value
 * can be written back exactly as it was spelled.
 */
final class KeyColumns {
    private static final Pattern ANY_INTEGER = Pattern.compile("-?\\d{1,18}");
    private static final Pattern PLAIN_INTEGER = Pattern.compile("0|-?[1-9]\\d{0,17}");

    private KeyColumns() {}

    static List<ScanColumn.PerFile> of(List<CsvFile> files, FileNames names) {
        List<String> keys = new ArrayList<>();
        Map<String, Map<CsvFile, String>> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (CsvFile file : files) {
            names.keys(file.stored().path()).forEach((key, value) -> {
                Map<CsvFile, String> byFile = values.computeIfAbsent(key, _ -> {
                    keys.add(key);
                    return new HashMap<>();
                });
                if (value != null) {
                    byFile.put(file, value);
                }
            });
        }
        return keys.stream()
                .map(key -> column(
                        key,
                        values.getOrDefault(key, Map.of()),
                        files.getFirst().options()))
                .toList();
    }

    private static ScanColumn.PerFile column(String key, Map<CsvFile, String> values, ReadOptions options) {
        DataType declared = options.typesByName().entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(key))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(options.typesByPosition().equals(List.of(DataType.VARCHAR)) ? DataType.VARCHAR : null);
        boolean mayBeTyped = !DataType.VARCHAR.equals(declared) && !values.isEmpty();
        Pattern integer = DataType.BIGINT.equals(declared) ? ANY_INTEGER : PLAIN_INTEGER;
        if (mayBeTyped && values.values().stream().allMatch(integer.asMatchPredicate())) {
            return column(key, DataType.BIGINT, values, Long::valueOf);
        } else if (mayBeTyped && areDates(values.values())) {
            return column(key, DataType.DATE, values, LocalDate::parse);
        }
        return column(key, DataType.VARCHAR, values, value -> value);
    }

    private static ScanColumn.PerFile column(
            String key, DataType type, Map<CsvFile, String> values, Function<String, Object> parser) {
        Function<CsvFile, @Nullable Object> value = file -> {
            String text = values.get(file);
            return text == null ? null : parser.apply(text);
        };
        return new ScanColumn.PerFile(key, type, value);
    }

    private static boolean areDates(Collection<String> values) {
        try {
            return values.stream()
                    .allMatch(value -> value.length() == "2024-12-31".length()
                            && LocalDate.parse(value).getYear() > 0);
        } catch (DateTimeParseException e) {
            return false;
        }
    }
}
