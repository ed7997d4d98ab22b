package io.sluice.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of validated settings. The URL overrides the connection's properties, and both override a file
 * beside the data.
 */
public final class Settings {
    public static final Settings DEFAULT = new Settings(List.of());

    /** The name of the file that holds settings for its folder and those beneath. */
    public static final String FILE_NAME = "sluice.properties";

    /** All assignments, in order. A later one overrides an earlier one. */
    private final List<Assignment> assignments;

    private final Map<Setting, String> values;

    private Settings(List<Assignment> assignments) {
        this.assignments = assignments;
        Map<Setting, String> changed = new EnumMap<>(Setting.class);
        for (Assignment assignment : assignments) {
            if (assignment.table().isEmpty()) {
                changed.put(assignment.setting(), assignment.value());
            }
        }
        changed.entrySet()
                .removeIf(entry -> entry.getValue().equals(Setting.AUTO)
                        || entry.getValue().equalsIgnoreCase(entry.getKey().defaultValue()));
        values = Collections.unmodifiableMap(changed);
    }

    /**
     * Reads the part of a URL after its {@code ?}, which may be empty: {@code key=value&key=value}. {@code %26} and the
     * like are decoded; any other {@code %}, and {@code +}, stand for themselves.
     */
    public static Settings parse(String pairs, Properties properties) {
        List<Assignment> found = read(properties, "", true);
        for (String pair : pairs.split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                add(found, decode(pair.substring(0, equals)), decode(pair.substring(equals + 1)), "", false);
            } else if (!pair.isBlank()) {
                throw new SluiceException(
                        ErrorCode.INVALID_SETTING,
                        "Expected key=value in the URL, but found \"" + pair + "\". Write an & in a value as %26.");
            }
        }
        return new Settings(found);
    }

    /**
     * Combines pairs that the user typed with properties, which they override. An unknown key is an error among the
     * pairs, and is ignored among the properties.
     */
    public static Settings of(Map<String, String> pairs, Properties properties) {
        List<Assignment> found = read(properties, "", true);
        pairs.forEach((key, value) -> add(found, key, value, "", false));
        return new Settings(found);
    }

    /** Returns these settings, with a {@link #FILE_NAME} file supplying those that are not set. */
    public Settings over(Properties file, String fileName) {
        List<Assignment> found = read(file, " in " + fileName, false);
        found.addAll(assignments);
        return new Settings(found);
    }

    /** The settings of a table, given all the names that it goes by. What is set for the table wins. */
    public Settings forTable(Collection<String> names) {
        List<Assignment> own = new ArrayList<>();
        for (Assignment assignment : assignments) {
            if (!assignment.table().isEmpty() && names.stream().anyMatch(assignment.table()::equalsIgnoreCase)) {
                own.add(new Assignment("", assignment.setting(), assignment.value()));
            }
        }
        if (own.isEmpty()) {
            return this;
        }
        own.addAll(0, assignments);
        return new Settings(own);
    }

    /** Returns the names of the tables that have settings of their own, spelled as in the keys. */
    public List<String> tables() {
        List<String> tables = new ArrayList<>();
        for (Assignment assignment : assignments) {
            if (!assignment.table().isEmpty()) {
                tables.add(assignment.table());
            }
        }
        return tables;
    }

    /** Returns a copy with one setting changed. The value must be well formed, because it is not checked. */
    public Settings with(Setting setting, String value) {
        List<Assignment> changed = new ArrayList<>(assignments);
        changed.add(new Assignment("", setting, value));
        return new Settings(changed);
    }

    /** The value as it was given, or the default. */
    public String get(Setting setting) {
        return values.getOrDefault(setting, setting.defaultValue());
    }

    public boolean isSet(Setting setting) {
        return values.containsKey(setting);
    }

    public boolean isTrue(Setting setting) {
        return Boolean.parseBoolean(get(setting).strip());
    }

    /** The most threads for a query, or 0 for the default. */
    public int threads() {
        return parsed(Setting.THREADS, Forms::count, 0);
    }

    /** The memory limit in bytes, or 0 for the default. */
    public long memory() {
        return parsed(Setting.MEMORY, Forms::size, 0L);
    }

    /** The most bytes that the cache may hold: 0 if it is off. */
    public long cacheBytes(long otherwise) {
        return parsed(Setting.CACHE, Forms::sizeOrOff, otherwise);
    }

    /** The size of a scan's chunks, or 0 for the default. */
    public int chunkBytes() {
        return parsed(Setting.CHUNK_SIZE, Forms::chunkSize, 0);
    }

    /** The settings that differ from their defaults, as a URL spells them. */
    @Override
    public String toString() {
        return values.entrySet().stream()
                .map(entry -> entry.getKey().key() + "=" + entry.getValue())
                .collect(Collectors.joining("&"));
    }

    boolean areDefaults() {
        return values.isEmpty();
    }

    <T> T parsed(Setting setting, Function<String, T> parser, T otherwise) {
        T value = parsed(setting, parser);
        return value == null ? otherwise : value;
    }

    <T> @Nullable T parsed(Setting setting, Function<String, T> parser) {
        String value = values.get(setting);
        return value == null ? null : parser.apply(value);
    }

    private static List<Assignment> read(Properties properties, String origin, boolean lenient) {
        // Connection pools also store numbers and booleans, which getProperty does not return.
        Map<String, String> pairs = new TreeMap<>();
        properties.stringPropertyNames().forEach(key -> pairs.put(key, properties.getProperty(key)));
        properties.forEach((key, value) -> pairs.put(key.toString(), value.toString()));
        List<Assignment> found = new ArrayList<>();
        pairs.forEach((key, value) -> add(found, key, value, origin, lenient));
        return found;
    }

    private static void add(List<Assignment> found, String key, String value, String origin, boolean lenient) {
        Assignment assignment = Assignment.parse(key.strip(), value, origin, lenient);
        if (assignment != null) {
            found.add(assignment);
        }
    }

    /** Decodes {@code %26} and the like, and leaves any other {@code %}, and {@code +}, as they are. */
    public static String decode(String text) {
        return text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(
                        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
