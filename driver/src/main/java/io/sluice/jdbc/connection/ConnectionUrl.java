package io.sluice.jdbc.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.error.ErrorCode;
import io.sluice.jdbc.support.Errors;
import io.sluice.settings.Settings;
import java.net.URLEncoder;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The parts of {@code jdbc:csv:PATH?key=value&key=value}.
 *
 * @param path as typed, with nothing decoded
 * @param settings what follows the question mark, for {@link Settings#parse}
 */
public record ConnectionUrl(String path, String settings) {
    private static final List<String> PREFIXES = List.of("jdbc:csv:", "jdbc:sluice:");

    /** A question mark is also a glob's wildcard, so it starts the settings only if a key, or nothing, follows it. */
    private static final Pattern SETTINGS_START = Pattern.compile("\\?(?:[^?/\\\\=]*+=|\\z)");

    /** The URL for a path, or for a whole URL, with more settings added to any that it has. */
    public static String of(String location, Map<String, String> settings) throws SQLException {
        ConnectionUrl given = parse(accepts(location) ? location : PREFIXES.get(0) + location);
        StringJoiner pairs = new StringJoiner("&");
        if (!given.settings().isEmpty()) {
            pairs.add(given.settings());
        }
        settings.forEach((key, value) -> pairs.add(encode(key) + "=" + encode(value)));
        return PREFIXES.get(0) + given.path() + "?" + pairs;
    }

    public static boolean accepts(String url) {
        return prefixOf(url) != null;
    }

    public static ConnectionUrl parse(String url) throws SQLException {
        String prefix = prefixOf(url);
        if (prefix == null) {
            throw Errors.of(ErrorCode.CANNOT_CONNECT, "A Sluice URL has the form jdbc:csv:PATH or jdbc:sluice:PATH.");
        }
        String rest = url.substring(prefix.length());
        Matcher start = SETTINGS_START.matcher(rest);
        return start.find()
                ? new ConnectionUrl(rest.substring(0, start.start()), rest.substring(start.start() + 1))
                : new ConnectionUrl(rest, "");
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private static @Nullable String prefixOf(String url) {
        for (String prefix : PREFIXES) {
            if (url.regionMatches(true, 0, prefix, 0, prefix.length())) {
                return prefix;
            }
        }
        return null;
    }
}
