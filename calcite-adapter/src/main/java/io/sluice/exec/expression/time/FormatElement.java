package io.sluice.exec.expression.time;

import io.sluice.column.Values;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The fields that formats are made of, each with its letter for STRFTIME and its names for TO_CHAR. */
enum FormatElement {
    YEAR('Y', "YYYY"),
    SHORT_YEAR('y', "YY"),
    WEEK_YEAR('G', "IYYY"),
    WEEK('V', "IW"),
    ALIGNED_WEEK(' ', "WW"),
    WEEK_OF_MONTH(' ', "W"),
    SUNDAY_WEEK('U', ""),
    MONDAY_WEEK('W', ""),
    QUARTER('q', "Q"),
    MONTH_NAME('B', "MONTH"),
    SHORT_MONTH_NAME('b', "MON"),
    MONTH('m', "MM"),
    DAY_NAME('A', "DAY"),
    SHORT_DAY_NAME('a', "DY"),
    DAY_OF_YEAR('j', "DDD"),
    ORDINAL_DAY(' ', "DDTH"),
    DAY('d', "DD"),
    WEEKDAY('u', "ID"),
    WEEKDAY_FROM_SUNDAY(' ', "D"),
    DAYS_SINCE_SUNDAY('w', ""),
    HOUR('H', "HH24"),
    CLOCK_HOUR('I', "HH12 HH"),
    MINUTE('M', "MI"),
    SECOND('S', "SS"),
    MILLISECOND('g', "MS FF3"),
    MICROSECOND('f', "US FF6"),
    HALF_OF_DAY('p', "AM PM"),
    OFFSET('z', "OF"),
    ZONE('Z', "TZ");

    /** Two-digit years run from here, as they do in files. */
    private static final int FIRST_SHORT_YEAR = 1969;

    /** A space if it has none. */
    final char letter;
    /** Separated by spaces. No name is listed after one that it begins with. */
    final String names;

    FormatElement(char letter, String names) {
        this.letter = letter;
        this.names = names;
    }

    /** How words are spelled. */
    enum Casing {
        UPPER,
        LOWER,
        CAPITALIZED;

        String apply(String upper) {
            String lower = upper.toLowerCase(Locale.ROOT);
            return switch (this) {
                case UPPER -> upper;
                case LOWER -> lower;
                case CAPITALIZED -> upper.charAt(0) + lower.substring(1);
            };
        }
    }

    /** For how long this field is sure to stay the same, counted from midnight. */
    long periodMicros() {
        return switch (this) {
            case MILLISECOND, MICROSECOND -> 1;
            case SECOND -> Values.MICROS_PER_SECOND;
            case MINUTE -> 60 * Values.MICROS_PER_SECOND;
            case HOUR, CLOCK_HOUR, HALF_OF_DAY -> Values.MICROS_PER_DAY / 24;
            default -> Values.MICROS_PER_DAY;
        };
    }

    /** Adds this field to a format; numbers have leading zeros if {@code padded}. */
    DateTimeFormatterBuilder appendTo(DateTimeFormatterBuilder format, boolean padded, Casing casing) {
        int two = padded ? 2 : 1;
        return switch (this) {
            case YEAR -> format.appendValue(ChronoField.YEAR, padded ? 4 : 1, 6, SignStyle.NORMAL);
            case SHORT_YEAR ->
                format.parseStrict()
                        .appendValueReduced(ChronoField.YEAR, 2, 2, FIRST_SHORT_YEAR)
                        .parseLenient();
            case WEEK_YEAR -> format.appendValue(IsoFields.WEEK_BASED_YEAR, 4, 6, SignStyle.NORMAL);
            case WEEK -> number(format, IsoFields.WEEK_OF_WEEK_BASED_YEAR, two);
            case ALIGNED_WEEK -> number(format, ChronoField.ALIGNED_WEEK_OF_YEAR, two);
            case WEEK_OF_MONTH -> number(format, ChronoField.ALIGNED_WEEK_OF_MONTH, 1);
            case SUNDAY_WEEK ->
                number(format, WeekFields.of(DayOfWeek.SUNDAY, 7).weekOfYear(), two);
            case MONDAY_WEEK ->
                number(format, WeekFields.of(DayOfWeek.MONDAY, 7).weekOfYear(), two);
            case QUARTER -> number(format, IsoFields.QUARTER_OF_YEAR, 1);
            case MONTH_NAME, SHORT_MONTH_NAME ->
                format.appendText(ChronoField.MONTH_OF_YEAR, words(Month.values(), casing));
            case MONTH -> number(format, ChronoField.MONTH_OF_YEAR, two);
            case DAY_NAME, SHORT_DAY_NAME ->
                format.appendText(ChronoField.DAY_OF_WEEK, words(DayOfWeek.values(), casing));
            case DAY_OF_YEAR -> number(format, ChronoField.DAY_OF_YEAR, padded ? 3 : 1);
            case DAY -> number(format, ChronoField.DAY_OF_MONTH, two);
            case WEEKDAY -> number(format, ChronoField.DAY_OF_WEEK, 1);
            case ORDINAL_DAY -> format.appendText(ChronoField.DAY_OF_MONTH, ordinals(padded, casing));
            case WEEKDAY_FROM_SUNDAY -> number(format, WeekFields.SUNDAY_START.dayOfWeek(), 1);
            case DAYS_SINCE_SUNDAY ->
                format.appendText(
                        ChronoField.DAY_OF_WEEK, Map.of(1L, "1", 2L, "2", 3L, "3", 4L, "4", 5L, "5", 6L, "6", 7L, "0"));
            case HOUR -> number(format, ChronoField.HOUR_OF_DAY, two);
            case CLOCK_HOUR -> number(format, ChronoField.CLOCK_HOUR_OF_AMPM, two);
            case MINUTE -> number(format, ChronoField.MINUTE_OF_HOUR, two);
            case SECOND -> number(format, ChronoField.SECOND_OF_MINUTE, two);
            case MILLISECOND -> format.appendFraction(ChronoField.NANO_OF_SECOND, 3, 3, false);
            case MICROSECOND -> format.appendFraction(ChronoField.NANO_OF_SECOND, 6, 6, false);
            case HALF_OF_DAY ->
                format.appendText(
                        ChronoField.AMPM_OF_DAY,
                        casing == Casing.LOWER ? Map.of(0L, "am", 1L, "pm") : Map.of(0L, "AM", 1L, "PM"));
            case OFFSET -> format.appendOffset("+HH", "+00");
            case ZONE -> format.appendLiteral("UTC");
        };
    }

    private static DateTimeFormatterBuilder number(DateTimeFormatterBuilder format, TemporalField field, int width) {
        return width == 1 ? format.appendValue(field) : format.appendValue(field, width);
    }

    private static Map<Long, String> ordinals(boolean padded, Casing casing) {
        Map<Long, String> ordinals = new HashMap<>();
        for (int day = 1; day <= 31; day++) {
            String suffix = switch (day) {
                case 1, 21, 31 -> "ST";
                case 2, 22 -> "ND";
                case 3, 23 -> "RD";
                default -> "TH";
            };
            ordinals.put((long) day, casing.apply((padded && day < 10 ? "0" : "") + day + suffix));
        }
        return ordinals;
    }

    private Map<Long, String> words(Enum<?>[] values, Casing casing) {
        boolean abbreviated = this == SHORT_MONTH_NAME || this == SHORT_DAY_NAME;
        Map<Long, String> words = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            words.put(i + 1L, casing.apply(abbreviated ? values[i].name().substring(0, 3) : values[i].name()));
        }
        return words;
    }
}
