package io.sluice.exec.expression.time;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.column.Values.MICROS_PER_SECOND;

import io.sluice.value.text.Digits;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;

/** The fields that formats are made of, each with its letters for STRFTIME and its names for TO_CHAR. */
enum FormatField {
    YEAR("Y", "YYYY", 4),
    YEAR_IN_3("", "YYY", 3),
    YEAR_IN_2("y", "YY", 2),
    YEAR_IN_1("", "Y", 1),
    CENTURY("", "CC", 2),
    ISO_YEAR("G", "IYYY", 4),
    ISO_YEAR_IN_3("", "IYY", 3),
    ISO_YEAR_IN_2("", "IY", 2),
    ISO_YEAR_IN_1("", "I", 1),
    ISO_WEEK("V", "IW", 2),
    ISO_WEEKDAY("u", "ID", 1),
    ISO_DAY_OF_YEAR("", "IDDD", 3),
    WEEK_OF_YEAR("", "WW", 2),
    WEEK_OF_MONTH("", "W", 1),
    SUNDAY_WEEK("U", "", 2),
    MONDAY_WEEK("W", "", 2),
    QUARTER("q", "Q", 1),
    MONTH("m", "MM", 2),
    MONTH_NAME("B", "MONTH", 0),
    SHORT_MONTH_NAME("bh", "MON", 0),
    ROMAN_MONTH("", "RM", 0),
    DAY("d", "DD", 2),
    DAY_NAME("A", "DAY", 0),
    SHORT_DAY_NAME("a", "DY", 0),
    DAY_OF_YEAR("j", "DDD", 3),
    JULIAN_DAY("", "J", 1),
    WEEKDAY_FROM_1("", "D", 1),
    WEEKDAY_FROM_0("w", "", 1),
    // The fields from here on are those that a time of day has.
    HOUR("H", "HH24", 2),
    CLOCK_HOUR("I", "HH12 HH", 2),
    HALF_OF_DAY("p", "AM PM", 0),
    DOTTED_HALF_OF_DAY("", "A.M. P.M.", 0),
    MINUTE("M", "MI", 2),
    SECOND("S", "SS", 2),
    SECOND_OF_DAY("", "SSSSS SSSS", 1),
    FRACTION_1("", "FF1", 1),
    FRACTION_2("", "FF2", 2),
    FRACTION_3("g", "FF3 MS", 3),
    FRACTION_4("", "FF4", 4),
    FRACTION_5("", "FF5", 5),
    FRACTION_6("f", "FF6 US", 6),
    OFFSET("z", "OF TZH", 0),
    OFFSET_MINUTES("", "TZM", 0),
    ZONE("Z", "TZ", 0);

    private static final int JULIAN_DAY_OF_1970 = 2_440_588;

    final String letters;
    /** Separated by spaces. */
    final String names;
    /** The digits that leading zeros fill; 0 for a field that is written as a word. */
    final int width;

    FormatField(String letters, String names, int width) {
        this.letters = letters;
        this.names = names;
        this.width = width;
    }

    boolean isOfDate() {
        return compareTo(HOUR) < 0;
    }

    boolean isFraction() {
        return compareTo(FRACTION_1) >= 0 && compareTo(FRACTION_6) <= 0;
    }

    /** For how long this field is sure to stay the same, counted from midnight. */
    long periodMicros() {
        return switch (this) {
            case HOUR, CLOCK_HOUR, HALF_OF_DAY, DOTTED_HALF_OF_DAY -> DatePart.HOUR.micros;
            case MINUTE -> DatePart.MINUTE.micros;
            case SECOND, SECOND_OF_DAY -> MICROS_PER_SECOND;
            default -> isFraction() ? MICROS_PER_SECOND / Digits.powerOfTen(width) : MICROS_PER_DAY;
        };
    }

    /** The number that this field shows at a moment, or for a word its place among the {@link #words}. */
    long valueAt(long days, long time) {
        return switch (this) {
            case YEAR -> DatePart.YEAR.extract(days, time);
            case YEAR_IN_3, YEAR_IN_2, YEAR_IN_1 -> lastDigits(YEAR.valueAt(days, time));
            case CENTURY -> DatePart.CENTURY.extract(days, time);
            case ISO_YEAR -> DatePart.ISOYEAR.extract(days, time);
            case ISO_YEAR_IN_3, ISO_YEAR_IN_2, ISO_YEAR_IN_1 -> lastDigits(ISO_YEAR.valueAt(days, time));
            case ISO_WEEK -> DatePart.WEEK.extract(days, time);
            case ISO_WEEKDAY -> EpochDays.weekday(days) + 1;
            case ISO_DAY_OF_YEAR -> 7 * ISO_WEEK.valueAt(days, time) + EpochDays.weekday(days) - 6;
            case WEEK_OF_YEAR -> (EpochDays.dayOfYear(days) + 6) / 7;
            case WEEK_OF_MONTH -> (DAY.valueAt(days, time) + 6) / 7;
            case SUNDAY_WEEK -> (EpochDays.dayOfYear(days) + 6 - WEEKDAY_FROM_0.valueAt(days, time)) / 7;
            case MONDAY_WEEK -> (EpochDays.dayOfYear(days) + 6 - EpochDays.weekday(days)) / 7;
            case QUARTER -> DatePart.QUARTER.extract(days, time);
            case MONTH -> DatePart.MONTH.extract(days, time);
            case MONTH_NAME, SHORT_MONTH_NAME, ROMAN_MONTH -> MONTH.valueAt(days, time) - 1;
            case DAY -> DatePart.DAY.extract(days, time);
            case DAY_NAME, SHORT_DAY_NAME -> EpochDays.weekday(days);
            case DAY_OF_YEAR -> EpochDays.dayOfYear(days);
            case JULIAN_DAY -> days + JULIAN_DAY_OF_1970;
            case WEEKDAY_FROM_1 -> WEEKDAY_FROM_0.valueAt(days, time) + 1;
            case WEEKDAY_FROM_0 -> DatePart.DOW.extract(days, time);
            case HOUR, SECOND_OF_DAY -> time / periodMicros();
            case CLOCK_HOUR -> (HOUR.valueAt(days, time) + 11) % 12 + 1;
            case HALF_OF_DAY, DOTTED_HALF_OF_DAY -> HOUR.valueAt(days, time) / 12;
            case MINUTE, SECOND -> time / periodMicros() % 60;
            case FRACTION_1, FRACTION_2, FRACTION_3, FRACTION_4, FRACTION_5, FRACTION_6 ->
                lastDigits(time / periodMicros());
            case OFFSET, OFFSET_MINUTES, ZONE -> 0;
        };
    }

    /** What a field that is no number can show, in upper case. Timestamps are written in UTC. */
    List<String> words() {
        return switch (this) {
            case MONTH_NAME, SHORT_MONTH_NAME -> namesOf(Month.values());
            case DAY_NAME, SHORT_DAY_NAME -> namesOf(DayOfWeek.values());
            case ROMAN_MONTH -> List.of("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII");
            case HALF_OF_DAY, DOTTED_HALF_OF_DAY -> List.of(names.split(" ", -1));
            case OFFSET -> List.of("+00");
            case OFFSET_MINUTES -> List.of("00");
            case ZONE -> List.of("UTC");
            default -> List.of();
        };
    }

    private long lastDigits(long number) {
        return Math.abs(number) % Digits.powerOfTen(width);
    }

    private List<String> namesOf(Enum<?>[] values) {
        List<String> words = new ArrayList<>();
        for (Enum<?> value : values) {
            words.add(
                    this == SHORT_MONTH_NAME || this == SHORT_DAY_NAME
                            ? value.name().substring(0, 3)
                            : value.name());
        }
        return words;
    }
}
