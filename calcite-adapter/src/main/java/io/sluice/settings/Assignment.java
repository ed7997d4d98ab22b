package io.sluice.settings;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One parsed and validated {@code key=value} pair.
 *
 * @param table the table that it is for, or "" for all
 */
record Assignment(String table, Setting setting, String value) {
    private static final Map<String, Setting> BY_NAME;

    /** The settings of CsvJdbc that Sluice lacks, in lower case, each with what to do about it. */
    private static final Map<String, String> REFUSED = Map.ofEntries(
            Map.entry("maxdatalines", "Use LIMIT."),
            Map.entry("missingvalue", "Short rows are padded with NULL; use COALESCE."),
            Map.entry("fixedwidths", "Only separated values are read."),
            Map.entry("isheaderfixedwidth", "Only separated values are read."),
            Map.entry("transposedlines", "Use UNPIVOT."),
            Map.entry("transposedfieldstoskip", "Use UNPIVOT."),
            Map.entry("randomseed", "Remove it."),
            Map.entry("function", "No setting loads a class."),
            Map.entry("cryptofilterclassname", "No setting loads a class."),
            Map.entry("cryptofilterparametertypes", "No setting loads a class."),
            Map.entry("cryptofilterparameters", "No setting loads a class."));

    static {
        Map<String, Setting> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Setting setting : Setting.values()) {
            byName.put(setting.key(), setting);
            for (String alias : setting.aliases()) {
                byName.put(alias, setting);
            }
        }
        BY_NAME = Collections.unmodifiableMap(byName);
    }

    /**
     * Parses and validates a pair, or returns null if it sets nothing.
     *
     * @param origin where the pair stands, for messages
     * @param lenient whether to ignore an unknown key, which a tool may have added for its own use
     */
    static @Nullable Assignment parse(String key, String value, String origin, boolean lenient) {
        int lastDot = key.lastIndexOf('.');
        int firstDot = key.indexOf('.');
        String name = key.substring(lastDot + 1);
        String table = key.substring(0, Math.max(0, lastDot));
        String head = firstDot < 0 ? key : key.substring(0, firstDot);
        Setting setting = BY_NAME.get(name);
        Setting leading = BY_NAME.get(head);
        if (leading == Setting.HEADER_LINE || leading == Setting.COLUMN_TYPES) {
            // CsvJdbc puts the table's name after these keys, as in headerline.sales.
            setting = leading;
            table = key.substring(Math.min(key.length(), head.length() + 1));
        }
        if (setting == null || head.equalsIgnoreCase("function")) {
            refuse(key, head, name, value, origin, lenient);
            return null;
        }
        if (value.isEmpty() && name.equalsIgnoreCase("quotechar")) {
            return new Assignment(table, setting, "none");
        }
        if (value.isEmpty()) {
            return null;
        }
        if (!table.isEmpty() && !setting.isPerTable()) {
            if (lenient) {
                return null;
            }
            throw invalid(setting.key() + " is set for the whole connection, not for one table: " + key + origin + ".");
        }
        if (value.strip().equalsIgnoreCase(Setting.AUTO)) {
            return new Assignment(table, setting, Setting.AUTO);
        }
        try {
            setting.check(value);
        } catch (IllegalArgumentException e) {
            throw invalid("Invalid setting " + key + "=" + value + origin + ". " + e.getMessage());
        }
        return new Assignment(table, setting, value);
    }

    private static void refuse(String key, String head, String name, String value, String origin, boolean lenient) {
        String advice = REFUSED.get(head.toLowerCase(Locale.ROOT));
        if (advice != null) {
            if (value.isEmpty() || (value.equals("0") && !key.equalsIgnoreCase("missingValue"))) {
                return;
            }
            throw invalid("Sluice does not have CsvJdbc's setting " + key + origin + ". " + advice);
        }
        // Tools add a user and a password to every connection.
        if (!lenient && !key.equalsIgnoreCase("user") && !key.equalsIgnoreCase("password")) {
            String suggestion = name.toLowerCase(Locale.ROOT).startsWith("delim")
                    ? " Did you mean separator?"
                    : name.equalsIgnoreCase("encoding")
                            ? " Did you mean charset?"
                            : Nearest.suggestion(name, BY_NAME.keySet());
            throw invalid("Unknown setting " + key + origin + "."
                    + (suggestion.isEmpty() ? " The settings are " + String.join(", ", ownKeys()) + "." : suggestion));
        }
    }

    private static List<String> ownKeys() {
        return Arrays.stream(Setting.values())
                .filter(setting -> !setting.isFromCsvJdbc())
                .map(Setting::key)
                .toList();
    }

    private static SluiceException invalid(String message) {
        return new SluiceException(ErrorCode.INVALID_SETTING, message);
    }
}
