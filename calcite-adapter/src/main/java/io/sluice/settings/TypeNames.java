package io.sluice.settings;

import io.sluice.column.DataType;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the types that the {@code types} and {@code columnTypes} settings declare. */
final class TypeNames {
    /** The column name that stands for all columns that are not named. */
    static final String ALL = "";

    private static final Pattern DECIMAL =
            Pattern.compile("(?:decimal|numeric) ?\\( ?(\\d\\d?) ?(?:, ?(\\d\\d?) ?)?\\)");
    /** A comma that is not inside a type's brackets. */
    private static final Pattern BETWEEN = Pattern.compile(",(?! ?\\d+ ?\\))");

    private TypeNames() {}

    static Map<String, DataType> byColumn(String value) {
        Map<String, DataType> types = new LinkedHashMap<>();
        for (String item : BETWEEN.split(value, -1)) {
            int colon = item.lastIndexOf(':');
            types.put(colon < 0 ? ALL : item.substring(0, colon).strip(), type(item.substring(colon + 1)));
        }
        return types;
    }

    static List<DataType> byPosition(String value) {
        return Arrays.stream(BETWEEN.split(value, -1)).map(TypeNames::type).toList();
    }

    private static DataType type(String spelled) {
        String name = spelled.strip().toLowerCase(Locale.ROOT);
        Matcher decimal = DECIMAL.matcher(name);
        if (decimal.matches()) {
            int precision = Integer.parseInt(decimal.group(1));
            int scale = decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2));
            if (precision < 1 || precision > DataType.MAX_PRECISION || scale > precision) {
                throw Forms.expected("a decimal of 1 to 38 digits, with no more than those after the point");
            }
            return DataType.decimal(precision, scale);
        }
        return switch (name) {
            case "text", "varchar", "string", "asciistream" -> DataType.VARCHAR;
            case "bigint", "integer", "int", "long", "short", "byte" -> DataType.BIGINT;
            case "double", "float", "real" -> DataType.DOUBLE;
            case "decimal", "numeric", "bigdecimal" -> DataType.of(DataType.Kind.DECIMAL);
            case "boolean" -> DataType.BOOLEAN;
            case "date" -> DataType.DATE;
            case "time" -> DataType.TIME;
            case "timestamp" -> DataType.TIMESTAMP;
            case "timestamptz", "timestamp with time zone" -> DataType.TIMESTAMP_WITH_TIME_ZONE;
            default ->
                throw Forms.expected("a type in place of \"" + spelled.strip() + "\": text, bigint, decimal(12,2),"
                        + " double, boolean, date, time, timestamp or timestamptz");
        };
    }
}
