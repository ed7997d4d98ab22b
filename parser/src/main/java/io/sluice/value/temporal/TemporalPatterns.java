package io.sluice.value.temporal;

import static io.sluice.column.Values.NANOS_PER_MICRO;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.value.text.TextCursor;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The date and time patterns from the settings. A pattern that the built-in parsers can read anyway serves only to tell
 * them the order of day and month.
 */
public final class TemporalPatterns {
    static final TemporalPatterns NONE = new TemporalPatterns(List.of(), DateOrder.UNKNOWN, true);

    private final List<DateTimeFormatter> formatters;
    private final DateOrder order;
    private final boolean common;

    private TemporalPatterns(List<DateTimeFormatter> formatters, DateOrder order, boolean common) {
        this.formatters = formatters;
        this.order = order;
        this.common = common;
    }

    static TemporalPatterns of(
            @Nullable String date, @Nullable String time, @Nullable String timestamp, Locale locale) {
        List<DateTimeFormatter> formatters = new ArrayList<>();
        if (date != null) {
            formatters.add(formatter("dateFormat", date, locale));
        }
        if (time != null) {
            formatters.add(formatter("timeFormat", time, locale));
        }
        if (timestamp != null) {
            formatters.add(formatter("timestampFormat", timestamp, locale));
        }
        boolean dayFirst = false;
        boolean monthFirst = false;
        boolean common = true;
        for (DateTimeFormatter formatter : formatters) {
            boolean asDayFirst = isReadAlike(formatter, DateOrder.DAY_FIRST);
            boolean asMonthFirst = isReadAlike(formatter, DateOrder.MONTH_FIRST);
            dayFirst |= asDayFirst && !asMonthFirst;
            monthFirst |= asMonthFirst && !asDayFirst;
            common &= asDayFirst || asMonthFirst;
        }
        return new TemporalPatterns(
                formatters, DateOrder.of(dayFirst, monthFirst), common && !(dayFirst && monthFirst));
    }

    public DateOrder order() {
        return order;
    }

    /** Whether the built-in parsers read all patterns correctly, and so may be tried before the slow formatters. */
    public boolean areCommon() {
        return common;
    }

    /** Tries each pattern on the text. If one fits, stores the value in the scanner and returns true. */
    boolean scan(TextCursor text, TemporalScanner scanner) {
        if (formatters.isEmpty()) {
            return false;
        }
        String value = new String(text.bytes, text.at, text.end - text.at, UTF_8);
        for (DateTimeFormatter formatter : formatters) {
            if (scan(formatter, value, scanner)) {
                return true;
            }
        }
        return false;
    }

    private static boolean scan(DateTimeFormatter formatter, String value, TemporalScanner scanner) {
        TemporalAccessor parsed;
        try {
            // This rejects most text that does not fit, without the cost of an exception.
            if (formatter.parseUnresolved(value, new ParsePosition(0)) == null) {
                return false;
            }
            parsed = formatter.parse(value);
        } catch (DateTimeException _) {
            return false;
        }
        LocalDate date = parsed.query(TemporalQueries.localDate());
        LocalTime time = parsed.query(TemporalQueries.localTime());
        ZoneId zone = parsed.query(TemporalQueries.zone());
        if (time == null) {
            scanner.set(TemporalScanner.DATE, date == null ? 0 : date.toEpochDay(), 0, 0);
            // Refuse a partial time, such as minutes without an hour, because a DATE would lose it.
            return date != null
                    && Stream.of(ChronoField.values())
                            .noneMatch(field -> field.isTimeBased() && parsed.isSupported(field));
        }
        int fine = time.toNanoOfDay() % NANOS_PER_MICRO == 0 ? 0 : TemporalScanner.TOO_FINE;
        long micros = time.toNanoOfDay() / NANOS_PER_MICRO;
        if (date == null) {
            scanner.set(TemporalScanner.TIME | fine, 0, micros, 0);
            return !parsed.isSupported(ChronoField.DAY_OF_MONTH);
        }
        long offset = zone == null ? 0 : ZonedDateTime.from(parsed).getOffset().getTotalSeconds();
        int kind = zone == null ? TemporalScanner.TIMESTAMP : TemporalScanner.INSTANT;
        scanner.set(kind | fine, date.toEpochDay(), micros, offset * Values.MICROS_PER_SECOND);
        return true;
    }

    /** Formats a test date with the pattern, and returns whether the built-in parser reads it as the pattern does. */
    private static boolean isReadAlike(DateTimeFormatter formatter, DateOrder order) {
        String probe;
        try {
            probe = formatter.format(ZonedDateTime.of(2003, 2, 1, 16, 5, 6, 0, ZoneOffset.ofHours(7)));
        } catch (DateTimeException _) {
            return false;
        }
        TemporalScanner scanner = new TemporalScanner(TemporalOptions.DEFAULT);
        if (!scan(formatter, probe, scanner)) {
            return false;
        }
        DataType.Kind kind = DataType.Kind.TIMESTAMP_WITH_TIME_ZONE;
        long expected = scanner.value(kind, order);
        byte[] bytes = probe.getBytes(UTF_8);
        return scanner.scanCommon(Arrays.copyOf(bytes, bytes.length + Bytes.PADDING), 0, bytes.length)
                && scanner.value(kind, order) == expected;
    }

    private static DateTimeFormatter formatter(String setting, String pattern, Locale locale) {
        boolean hasYear = pattern.toLowerCase(Locale.ROOT).contains("yy");
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        // Quoted text, a run of one letter, or any other character.
        Matcher tokens = Pattern.compile("(?:'[^']*')+|([A-Za-z])\\1*|.").matcher(pattern);
        char previous = 0;
        try {
            while (tokens.find()) {
                String token = tokens.group();
                if (token.equalsIgnoreCase("yy") || token.equals("uu")) {
                    builder.appendValueReduced(ChronoField.YEAR, 2, 2, TemporalScanner.FIRST_SHORT_YEAR);
                } else {
                    char letter = meant(tokens, previous, hasYear, pattern);
                    builder.appendPattern(token.replace(token.charAt(0), letter));
                    previous = Character.isLetter(letter) ? letter : previous;
                }
            }
            if (hasYear && !pattern.toLowerCase(Locale.ROOT).contains("d") && pattern.matches(".*[Mm].*")) {
                builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
            }
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new SluiceException(
                    ErrorCode.INVALID_SETTING, setting + "=" + pattern + " is not a pattern: " + e.getMessage(), e);
        }
        return builder.toFormatter(locale).withResolverStyle(ResolverStyle.STRICT);
    }

    /**
     * Returns the java.time letter for what the user most likely meant by a token. Read literally, YYYY-MM-DD HH:MM:SS
     * would give wrong values.
     *
     * @param previous the letter that was chosen for the previous field
     */
    private static char meant(MatchResult token, char previous, boolean hasYear, String pattern) {
        char letter = pattern.charAt(token.start());
        boolean twoDigits = token.group().length() <= 2;
        boolean afterHour = "HhKk".indexOf(previous) >= 0;
        return switch (letter) {
            case 'y', 'Y' -> 'u';
            case 'D' -> twoDigits ? 'd' : letter;
            case 'M' -> twoDigits && afterHour && pattern.charAt(token.start() - 1) != ' ' ? 'm' : letter;
            case 'm' -> hasYear && !afterHour ? 'M' : letter;
            case 'S' -> twoDigits && previous == 'm' ? 's' : letter;
            case 'h' -> pattern.indexOf('a') < 0 ? 'H' : letter;
            default -> letter;
        };
    }
}
