package io.sluice.exec.expression.cast;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.column.Values.MICROS_PER_SECOND;

import io.sluice.exec.task.CancellationScope;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The length that a text such as {@code 1 year 2 months} or {@code 3 days 08:30:00} spells. */
public record IntervalText(int months, long micros) {
    private static final String NUMBER = "(?:\\d{1,19}(?:\\.\\d{0,19})?|\\.\\d{1,19})";
    private static final Pattern PART = Pattern.compile("\\G(?<sign>[-+]?)(?:(?<count>" + NUMBER + ") *(?<unit>[a-z]+)"
            + "|(?<hours>\\d{1,19}):(?<minutes>[0-5]\\d)(?::(?<seconds>[0-5]\\d(?:\\.\\d{1,9})?))?) *");

    /** Null if it spells none, or one with a fraction of a month, or one that is out of range. */
    public static @Nullable IntervalText parse(String text) {
        String parts = text.strip().toLowerCase(Locale.ROOT);
        Matcher part = PART.matcher(parts);
        BigDecimal months = BigDecimal.ZERO;
        BigDecimal micros = BigDecimal.ZERO;
        int end = 0;
        int unchecked = 0;
        while (part.find()) {
            unchecked = CancellationScope.afterSteps(unchecked, part.end() - end);
            String unit = Objects.requireNonNullElse(part.group("unit"), "second");
            if (monthsOf(unit) == 0 && microsOf(unit) == 0) {
                return null;
            }
            BigDecimal count = part.group("sign").equals("-") ? count(part).negate() : count(part);
            months = months.add(count.multiply(BigDecimal.valueOf(monthsOf(unit))));
            micros = micros.add(count.multiply(BigDecimal.valueOf(microsOf(unit))));
            end = part.end();
        }
        try {
            return end == 0 || end < parts.length()
                    ? null
                    : new IntervalText(
                            months.intValueExact(),
                            micros.setScale(0, RoundingMode.HALF_UP).longValueExact());
        } catch (ArithmeticException _) {
            return null;
        }
    }

    /** The number of units in a part; for a part such as 08:30:00, its seconds. */
    private static BigDecimal count(Matcher part) {
        if (part.group("count") != null) {
            return new BigDecimal(part.group("count"));
        }
        BigDecimal sixty = BigDecimal.valueOf(60);
        return new BigDecimal(part.group("hours"))
                .multiply(sixty)
                .add(new BigDecimal(part.group("minutes")))
                .multiply(sixty)
                .add(new BigDecimal(Objects.requireNonNullElse(part.group("seconds"), "0")));
    }

    private static int monthsOf(String unit) {
        return switch (unit) {
            case "year", "years", "yr", "yrs", "y" -> 12;
            case "quarter", "quarters" -> 3;
            case "month", "months", "mon", "mons" -> 1;
            default -> 0;
        };
    }

    private static long microsOf(String unit) {
        return switch (unit) {
            case "week", "weeks", "w" -> 7 * MICROS_PER_DAY;
            case "day", "days", "d" -> MICROS_PER_DAY;
            case "hour", "hours", "hr", "hrs", "h" -> 3600 * MICROS_PER_SECOND;
            case "minute", "minutes", "min", "mins", "m" -> 60 * MICROS_PER_SECOND;
            case "second", "seconds", "sec", "secs", "s" -> MICROS_PER_SECOND;
            case "millisecond", "milliseconds", "ms" -> 1000;
            case "microsecond", "microseconds", "us" -> 1;
            default -> 0;
        };
    }
}
