package io.sluice.settings;

import com.google.re2j.PatternSyntaxException;
import io.sluice.scan.Dialect;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses the values of settings. A malformed value throws an {@link IllegalArgumentException} that says what was
 * expected.
 */
final class Forms {
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d{1,9})?) ?(?:([kmgt])i?)?b?");
    private static final int LARGEST_CHUNK = 1 << 22;

    private Forms() {}

    static String choice(String value, List<String> choices) {
        return choices.stream()
                .filter(value.strip()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> expected("one of: " + String.join("  ", choices)));
    }

    static String separator(String value) {
        if (value.contains("\n") || value.contains("\r")) {
            throw expected("characters other than line ends");
        }
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "tab" -> "\t";
            case "space" -> " ";
            case "comma" -> ",";
            case "semicolon" -> ";";
            case "pipe" -> "|";
            default -> value.replace("\\t", "\t");
        };
    }

    /** A quote, escape or comment character, as a {@link Dialect} holds it. */
    static int mark(String value) {
        if (value.strip().equalsIgnoreCase("none")) {
            return Dialect.NONE;
        }
        if (value.length() != 1 || value.charAt(0) <= ' ' || value.charAt(0) > '~') {
            throw expected("one visible ASCII character, or none");
        }
        return value.charAt(0);
    }

    static int count(String value) {
        if (!value.strip().matches("\\d{1,9}")) {
            throw expected("a whole number");
        }
        return Integer.parseInt(value.strip());
    }

    static long size(String value) {
        Matcher size = SIZE.matcher(value.strip());
        if (!size.matches()) {
            throw expected("a size such as 512MB or 2GB");
        }
        int power = size.group(2) == null ? 0 : "kmgt".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
        return new BigDecimal(size.group(1))
                .multiply(BigDecimal.valueOf(1L << (10 * power)))
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    static long sizeOrOff(String value) {
        if (value.strip().equalsIgnoreCase("off")) {
            return 0;
        }
        if (!SIZE.matcher(value.strip()).matches()) {
            throw expected("off, or a size such as 512MB");
        }
        return size(value);
    }

    static int chunkSize(String value) {
        long size = size(value);
        if (size > LARGEST_CHUNK) {
            throw expected("a size of at most 4MB");
        }
        return (int) size;
    }

    static List<String> list(String value) {
        return Arrays.stream(value.split(",", -1)).map(String::strip).toList();
    }

    static Charset charset(String value) {
        try {
            return Charset.forName(value.strip());
        } catch (IllegalArgumentException _) {
            throw expected("an encoding that Java knows, such as UTF-8, windows-1252 or Shift_JIS");
        }
    }

    static String pattern(String pattern) {
        try {
            var _ = DateTimeFormatter.ofPattern(pattern, Locale.ROOT);
        } catch (IllegalArgumentException e) {
            throw expected("a java.time pattern such as dd/MM/yyyy HH:mm (" + e.getMessage() + ")");
        } catch (ClassCastException _) {
            // The JDK throws this for a padded field that is directly followed by another field.
            throw expected("a java.time pattern such as dd/MM/yyyy HH:mm");
        }
        return pattern;
    }

    static Locale locale(String value) {
        try {
            return new Locale.Builder()
                    .setLanguageTag(value.strip().replace('_', '-'))
                    .build();
        } catch (IllformedLocaleException _) {
            throw expected("a language with or without a country, such as de or de_AT");
        }
    }

    static ZoneId zone(String value) {
        try {
            return ZoneId.of(value.strip(), ZoneId.SHORT_IDS);
        } catch (DateTimeException _) {
            throw expected("a time zone such as Europe/Vienna");
        }
    }

    static String regularExpression(String value) {
        try {
            return com.google.re2j.Pattern.compile(value).pattern();
        } catch (PatternSyntaxException e) {
            throw expected("a regular expression (" + e.getDescription() + ")");
        }
    }

    static IllegalArgumentException expected(String what) {
        return new IllegalArgumentException("Expected " + what + ".");
    }
}
