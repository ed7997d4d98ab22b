package io.sluice.profile;

import com.google.common.base.CharMatcher;
import io.sluice.column.DataType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes usable column names of the cells of a header, and finds the types that it or the settings declare. */
final class Header {
    private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

    final List<String> names;
    final List<@Nullable DataType> types = new ArrayList<>();

    /** Names the columns after their cells, which may be empty. */
    Header(List<String> cells, ReadOptions options) {
        List<String> spelled = new ArrayList<>(cells);
        if (!takeTypes(spelled)) {
            spelled = cells;
            types.clear();
            types.addAll(Collections.nCopies(cells.size(), null));
        }
        names = distinct(spelled);
        Map<String, DataType> byName = new HashMap<>();
        for (Map.Entry<String, DataType> declared : options.typesByName().entrySet()) {
            byName.put(key(declared.getKey()), declared.getValue());
        }
        List<DataType> byPosition = options.typesByPosition();
        for (int column = 0; column < names.size(); column++) {
            DataType fallback =
                    byPosition.isEmpty() ? types.get(column) : byPosition.get(Math.min(column, byPosition.size() - 1));
            types.set(column, byName.getOrDefault(key(names.get(column)), fallback));
        }
    }

    /**
     * Joins several header rows into one name for each column. A heading also applies to the blank cells to its right.
     */
    static List<String> join(List<SheetRow> rows, int width) {
        List<String> names = new ArrayList<>(width);
        String[] spanning = new String[rows.size()];
        for (int column = 0; column < width; column++) {
            List<String> parts = new ArrayList<>();
            boolean spanned = column > 0 && !rows.isEmpty() && !rows.getLast().isBlank(column);
            for (int row = 0; row < rows.size(); row++) {
                spanned &= rows.get(row).isBlank(column);
                if (!spanned) {
                    spanning[row] = clean(rows.get(row).text(column));
                }
                if (!spanning[row].isEmpty()) {
                    parts.add(spanning[row]);
                }
            }
            names.add(String.join(" ", parts));
        }
        return names;
    }

    /** Trims a name, and puts a space in place of each line break. */
    private static String clean(String name) {
        if (name.indexOf('\n') < 0 && name.indexOf('\r') < 0) {
            return SPACE.trimFrom(name);
        }
        return name.lines().map(SPACE::trimFrom).filter(line -> !line.isEmpty()).collect(Collectors.joining(" "));
    }

    /** Cuts the types off Calcite's {@code NAME:type} names. False if any colon is there for another reason. */
    private boolean takeTypes(List<String> cells) {
        Set<String> typedNames = new HashSet<>();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            int colon = cell.indexOf(':');
            DataType type = colon > 0 ? calciteType(key(cell.substring(colon + 1))) : null;
            if (colon >= 0 && (type == null || !typedNames.add(cell.substring(0, colon)))) {
                return false;
            }
            types.add(type);
            cells.set(column, colon < 0 ? cell : cell.substring(0, colon));
        }
        return true;
    }

    private static @Nullable DataType calciteType(String name) {
        Matcher decimal =
                Pattern.compile("decimal\\((\\d{1,2}), ?(\\d{1,2})\\)").matcher(name);
        if (decimal.matches()) {
            int precision = Integer.parseInt(decimal.group(1));
            int scale = Integer.parseInt(decimal.group(2));
            return precision >= Math.max(scale, 1) && precision <= DataType.MAX_PRECISION
                    ? DataType.decimal(precision, scale)
                    : null;
        }
        return switch (name) {
            case "string", "char" -> DataType.VARCHAR;
            case "boolean" -> DataType.BOOLEAN;
            case "byte", "short", "int", "long" -> DataType.BIGINT;
            case "float", "double" -> DataType.DOUBLE;
            case "date" -> DataType.DATE;
            case "time" -> DataType.TIME;
            case "timestamp" -> DataType.TIMESTAMP;
            default -> null;
        };
    }

    /**
     * Makes the names unique. The first column with a name keeps it, and generated names avoid all names in the file.
     */
    private static List<String> distinct(List<String> cells) {
        Set<String> spelled = new HashSet<>();
        for (String cell : cells) {
            spelled.add(key(cell));
        }
        Set<String> taken = new HashSet<>();
        Map<String, Integer> suffixes = new HashMap<>();
        List<String> names = new ArrayList<>(cells.size());
        for (String cell : cells) {
            String stem = cell.isEmpty() ? "column" + (names.size() + 1) : cell;
            String name = stem;
            while ((!name.equals(cell) && spelled.contains(key(name))) || !taken.add(key(name))) {
                name = stem + "_" + (suffixes.merge(key(stem), 1, Integer::sum) + 1);
            }
            names.add(name);
        }
        return names;
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
