package io.sluice.exec.expression.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Values;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.cast.Casts;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A format of STRFTIME or of TO_CHAR, for writing timestamps and reading them. Names are English. Not for several threads. */
public final class TimeFormat {
    /** The year of a text that has none, as in C. */
    private static final int DEFAULT_YEAR = 1900;

    /** Eleven years of days. */
    private static final int MOST_KEPT = 1 << 12;

    private static final int LONGEST_KEPT = 64;

    private final String source;
    private final DateTimeFormatter formatter;

    /** The text stays the same for periods this long, so most rows find theirs among those that were kept. */
    private final long periodMicros;

    private long[] periods = new long[1];
    private byte[] @Nullable [] texts = new byte[1][];
    private int kept;

    private TimeFormat(String source, Builder builder) {
        this.source = source;
        formatter = builder.finish();
        periodMicros = builder.used.stream()
                .mapToLong(FormatElement::periodMicros)
                .min()
                .orElse(Values.MICROS_PER_DAY);
    }

    /** Compiles a format with {@code %} codes. */
    public static TimeFormat ofCodes(String source) {
        Builder builder = new Builder();
        builder.addCodes(source);
        return new TimeFormat(source, builder);
    }

    /** Compiles a format with names such as {@code YYYY}. */
    public static TimeFormat ofTemplate(String source) {
        Builder builder = new Builder();
        int at = 0;
        while (at < source.length()) {
            at = builder.addTemplatePart(source, at);
        }
        return new TimeFormat(source, builder);
    }

    /** In UTF-8. The result is not to be changed. */
    public byte[] format(long timestamp) {
        long period = Math.floorDiv(timestamp, periodMicros);
        int slot = (int) period & (periods.length - 1);
        byte[] text = texts[slot];
        if (text != null && periods[slot] == period) {
            return text;
        }
        text = formatter
                .format(Values.toDateTime(timestamp).atOffset(ZoneOffset.UTC))
                .getBytes(UTF_8);
        if (text.length <= LONGEST_KEPT) {
            keep(period, text);
        }
        return text;
    }

    /** The room grows with use, since a format may differ from row to row. */
    private void keep(long period, byte[] text) {
        if (periods.length < MOST_KEPT && ++kept > periods.length) {
            periods = new long[4 * periods.length];
            texts = new byte[periods.length][];
        }
        int slot = (int) period & (periods.length - 1);
        periods[slot] = period;
        texts[slot] = text;
    }

    /** The moment that a text spells, in UTC if it has an offset. If it spells none: null if lenient, or a failure. */
    public @Nullable LocalDateTime parse(String text, boolean lenient) {
        try {
            TemporalAccessor fields = formatter.parse(text.strip());
            ZoneOffset offset = fields.query(TemporalQueries.offset());
            return LocalDateTime.from(fields).minusSeconds(offset == null ? 0 : offset.getTotalSeconds());
        } catch (DateTimeException e) {
            if (lenient) {
                return null;
            }
            throw new SluiceException(
                    ErrorCode.INVALID_VALUE,
                    "Cannot read " + Casts.excerpt(text) + " with the format '" + source
                            + "'; TRY_STRPTIME gives NULL for such values",
                    e);
        }
    }

    private static final class Builder {
        private final DateTimeFormatterBuilder format =
                new DateTimeFormatterBuilder().parseCaseInsensitive().parseLenient();
        private final Set<FormatElement> used = new HashSet<>();

        void addCodes(String source) {
            int at = 0;
            while (at < source.length()) {
                if (source.charAt(at++) != '%') {
                    format.appendLiteral(source.charAt(at - 1));
                    continue;
                }
                boolean padded = !source.startsWith("-", at);
                at += padded ? 0 : 1;
                if (at == source.length() || !addCode(source.charAt(at++), padded)) {
                    throw new SluiceException(
                            ErrorCode.INVALID_ARGUMENT,
                            "The format '" + source + "' has an unknown code "
                                    + source.substring(source.lastIndexOf('%', at - 1), at));
                }
            }
        }

        /** Returns where the next part starts. */
        int addTemplatePart(String source, int from) {
            if (source.charAt(from) == '"') {
                int close = source.indexOf('"', from + 1);
                int end = close < 0 ? source.length() : close;
                format.appendLiteral(source.substring(from + 1, end));
                return end + 1;
            }
            boolean padded = !source.regionMatches(true, from, "FM", 0, 2);
            int at = padded ? from : from + 2;
            for (FormatElement element : FormatElement.values()) {
                for (String name : element.names.split(" ", -1)) {
                    if (!name.isEmpty() && source.regionMatches(true, at, name, 0, name.length())) {
                        add(element, padded, casing(source.substring(at, at + name.length())));
                        return at + name.length();
                    }
                }
            }
            format.appendLiteral(source.charAt(from));
            return from + 1;
        }

        /** Fills in the fields that the format lacks. */
        DateTimeFormatter finish() {
            if (used.contains(FormatElement.WEEK)) {
                format.parseDefaulting(ChronoField.DAY_OF_WEEK, 1);
            } else {
                format.parseDefaulting(ChronoField.YEAR, DEFAULT_YEAR);
                if (!used.contains(FormatElement.DAY_OF_YEAR)) {
                    format.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1).parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
                }
            }
            format.parseDefaulting(
                    used.contains(FormatElement.CLOCK_HOUR) ? ChronoField.AMPM_OF_DAY : ChronoField.HOUR_OF_DAY, 0);
            return format.toFormatter(Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
        }

        private boolean addCode(char letter, boolean padded) {
            switch (letter) {
                case '%' -> format.appendLiteral('%');
                case 'F', 'x' -> addCodes("%Y-%m-%d");
                case 'T', 'X' -> addCodes("%H:%M:%S");
                case 'c' -> addCodes("%F %T");
                default -> {
                    for (FormatElement element : FormatElement.values()) {
                        if (element.letter == letter && letter != ' ') {
                            add(element, padded, FormatElement.Casing.CAPITALIZED);
                            return true;
                        }
                    }
                    return false;
                }
            }
            return true;
        }

        private void add(FormatElement element, boolean padded, FormatElement.Casing casing) {
            element.appendTo(format, padded, casing);
            used.add(element);
        }

        private static FormatElement.Casing casing(String name) {
            if (Character.isLowerCase(name.charAt(0))) {
                return FormatElement.Casing.LOWER;
            }
            return Character.isLowerCase(name.charAt(name.length() - 1))
                    ? FormatElement.Casing.CAPITALIZED
                    : FormatElement.Casing.UPPER;
        }
    }
}
