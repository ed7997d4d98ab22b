package io.sluice.exec.expression.time;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.Values;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.cast.Casts;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.JulianFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.WeekFields;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads dates and timestamps in a format. Every field counts: a text whose fields contradict each other does not fit. */
public final class TimeReader {
    /** The year of a text that has none, as in C. */
    private static final int DEFAULT_YEAR = 1900;
    /** Two-digit years run from here, as they do in files. */
    private static final int FIRST_SHORT_YEAR = 1969;

    private final TimeFormat format;
    private final DateTimeFormatter formatter;

    public TimeReader(TimeFormat format) {
        this.format = format;
        DateTimeFormatterBuilder builder =
                new DateTimeFormatterBuilder().parseCaseInsensitive().parseLenient();
        Set<TemporalField> present = new HashSet<>();
        StringBuilder text = new StringBuilder();
        FormatField previous = null;
        for (FormatPart part : format.parts()) {
            FormatField field = part.field();
            if (field == null) {
                text.append(part.spelling());
                continue;
            }
            // An offset is read whole, with the separator and the minutes that follow its hours.
            if (field != FormatField.OFFSET_MINUTES || previous != FormatField.OFFSET) {
                builder.appendLiteral(
                        withSingleSpaces(previous == null ? text.toString().stripLeading() : text.toString()));
                TemporalField target = target(field, part);
                append(builder, field, target, part);
                present.add(target);
            }
            text.setLength(0);
            previous = field;
        }
        builder.appendLiteral(withSingleSpaces(text.toString()).stripTrailing());
        addDateDefaults(builder, present);
        addTimeDefaults(builder, present);
        formatter = builder.toFormatter(Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
    }

    /**
     * The timestamp that a text spells, in UTC if it has an offset; or the date as it is written.
     *
     * @param lenient whether a text that does not fit gives null instead of an error
     */
    public @Nullable Object read(String text, DataType type, boolean lenient) {
        try {
            TemporalAccessor fields = formatter.parse(withSingleSpaces(text.strip()));
            ZoneOffset offset = fields.query(TemporalQueries.offset());
            LocalDateTime moment =
                    LocalDateTime.from(fields).minusSeconds(offset == null ? 0 : offset.getTotalSeconds());
            // This fails for a year beyond the range of timestamps.
            Values.toMicros(moment);
            return type.kind() == Kind.DATE ? LocalDate.from(fields) : moment;
        } catch (DateTimeException | ArithmeticException e) {
            if (lenient) {
                return null;
            }
            throw new SluiceException(
                    ErrorCode.INVALID_VALUE,
                    "Cannot read " + Casts.excerpt(text) + " with " + format
                            + "; TRY_STRPTIME gives NULL for such values",
                    e);
        }
    }

    private TemporalField target(FormatField field, FormatPart part) {
        return switch (field) {
            case YEAR, YEAR_IN_2 -> ChronoField.YEAR;
            case ISO_YEAR, ISO_YEAR_IN_2 -> IsoFields.WEEK_BASED_YEAR;
            case ISO_WEEK -> IsoFields.WEEK_OF_WEEK_BASED_YEAR;
            case ISO_WEEKDAY, DAY_NAME, SHORT_DAY_NAME, WEEKDAY_FROM_0, WEEKDAY_FROM_1 -> ChronoField.DAY_OF_WEEK;
            case WEEK_OF_YEAR -> ChronoField.ALIGNED_WEEK_OF_YEAR;
            case WEEK_OF_MONTH -> ChronoField.ALIGNED_WEEK_OF_MONTH;
            case SUNDAY_WEEK -> weekFrom(DayOfWeek.SUNDAY);
            case MONDAY_WEEK -> weekFrom(DayOfWeek.MONDAY);
            case QUARTER -> IsoFields.QUARTER_OF_YEAR;
            case MONTH, MONTH_NAME, SHORT_MONTH_NAME, ROMAN_MONTH -> ChronoField.MONTH_OF_YEAR;
            case DAY -> ChronoField.DAY_OF_MONTH;
            case DAY_OF_YEAR -> ChronoField.DAY_OF_YEAR;
            case JULIAN_DAY -> JulianFields.JULIAN_DAY;
            case HOUR -> ChronoField.HOUR_OF_DAY;
            case CLOCK_HOUR -> ChronoField.CLOCK_HOUR_OF_AMPM;
            case HALF_OF_DAY, DOTTED_HALF_OF_DAY -> ChronoField.AMPM_OF_DAY;
            case MINUTE -> ChronoField.MINUTE_OF_HOUR;
            case SECOND -> ChronoField.SECOND_OF_MINUTE;
            case SECOND_OF_DAY -> ChronoField.SECOND_OF_DAY;
            case FRACTION_1, FRACTION_2, FRACTION_3, FRACTION_4, FRACTION_5, FRACTION_6 -> ChronoField.NANO_OF_SECOND;
            case OFFSET, ZONE -> ChronoField.OFFSET_SECONDS;
            default -> throw cannotRead(part);
        };
    }

    private void append(DateTimeFormatterBuilder builder, FormatField field, TemporalField target, FormatPart part) {
        if (!part.ordinal().isEmpty() && field != FormatField.DAY) {
            throw cannotRead(part);
        }
        switch (field) {
            case YEAR, ISO_YEAR -> builder.appendValue(target, part.width(), 6, SignStyle.NORMAL);
            case YEAR_IN_2, ISO_YEAR_IN_2 ->
                builder.parseStrict()
                        .appendValueReduced(target, 2, 2, FIRST_SHORT_YEAR)
                        .parseLenient();
            case OFFSET -> builder.appendOffset("+HH", "Z");
            case ZONE -> builder.appendLiteral("UTC");
            case WEEKDAY_FROM_0, WEEKDAY_FROM_1 -> {
                Map<Long, String> numbers = new HashMap<>();
                for (long day = 1; day <= 7; day++) {
                    numbers.put(day, String.valueOf(day % 7 + (field == FormatField.WEEKDAY_FROM_1 ? 1 : 0)));
                }
                appendWords(builder, target, numbers);
            }
            default -> {
                if (field.isFraction()) {
                    builder.appendFraction(target, field.width, field.width, false);
                } else if (!part.words().isEmpty()) {
                    Map<Long, String> words = new HashMap<>();
                    for (String word : part.words()) {
                        words.put(target.range().getMinimum() + words.size(), word);
                    }
                    appendWords(builder, target, words);
                } else if (part.width() == 1 && target.range().getMaximum() > 9) {
                    builder.appendValue(target);
                } else {
                    builder.appendValue(target, part.width());
                }
            }
        }
        if (!part.ordinal().isEmpty()) {
            builder.appendPattern("['st']['nd']['rd']['th']");
        }
    }

    /** Lenient parsing would also take a number for a word. */
    private static void appendWords(DateTimeFormatterBuilder builder, TemporalField target, Map<Long, String> words) {
        builder.parseStrict().appendText(target, words).parseLenient();
    }

    /** A text that names no day means the first of the smallest period that it names. */
    private static void addDateDefaults(DateTimeFormatterBuilder builder, Set<TemporalField> present) {
        if (present.contains(JulianFields.JULIAN_DAY)) {
            return;
        }
        boolean hasDay = present.contains(ChronoField.DAY_OF_MONTH) || present.contains(ChronoField.DAY_OF_YEAR);
        if (!hasDay && present.contains(IsoFields.WEEK_BASED_YEAR)) {
            builder.parseDefaulting(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 1).parseDefaulting(ChronoField.DAY_OF_WEEK, 1);
            return;
        }
        builder.parseDefaulting(ChronoField.YEAR, DEFAULT_YEAR);
        if (present.contains(ChronoField.DAY_OF_YEAR)) {
            return;
        }
        for (DayOfWeek first : List.of(DayOfWeek.SUNDAY, DayOfWeek.MONDAY)) {
            if (!hasDay && present.contains(weekFrom(first))) {
                builder.parseDefaulting(ChronoField.DAY_OF_WEEK, first.getValue());
                return;
            }
        }
        boolean hasWeekday = present.contains(ChronoField.DAY_OF_WEEK);
        if (!hasDay && present.contains(ChronoField.ALIGNED_WEEK_OF_YEAR)) {
            builder.parseDefaulting(hasWeekday ? ChronoField.DAY_OF_WEEK : ChronoField.ALIGNED_DAY_OF_WEEK_IN_YEAR, 1);
        } else if (!hasDay && present.contains(ChronoField.ALIGNED_WEEK_OF_MONTH)) {
            builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1)
                    .parseDefaulting(
                            hasWeekday ? ChronoField.DAY_OF_WEEK : ChronoField.ALIGNED_DAY_OF_WEEK_IN_MONTH, 1);
        } else if (!hasDay
                && present.contains(IsoFields.QUARTER_OF_YEAR)
                && !present.contains(ChronoField.MONTH_OF_YEAR)) {
            builder.parseDefaulting(IsoFields.DAY_OF_QUARTER, 1);
        } else {
            builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1).parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
        }
    }

    private static void addTimeDefaults(DateTimeFormatterBuilder builder, Set<TemporalField> present) {
        if (!present.contains(ChronoField.SECOND_OF_DAY)) {
            boolean clock = present.contains(ChronoField.CLOCK_HOUR_OF_AMPM);
            builder.parseDefaulting(clock ? ChronoField.AMPM_OF_DAY : ChronoField.HOUR_OF_DAY, 0)
                    .parseDefaulting(ChronoField.MINUTE_OF_HOUR, 0)
                    .parseDefaulting(ChronoField.SECOND_OF_MINUTE, 0);
        }
    }

    private static TemporalField weekFrom(DayOfWeek first) {
        return WeekFields.of(first, 7).weekOfYear();
    }

    private static String withSingleSpaces(String text) {
        return text.contains("  ") ? text.replaceAll(" +", " ") : text;
    }

    private SluiceException cannotRead(FormatPart part) {
        return format.refusal(part.spelling() + " can be written, but not read");
    }
}
