package io.sluice.exec.expression.time;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.column.Values.MICROS_PER_SECOND;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The units and fields of dates and times. A unit has a length in months or in microseconds; other fields have none. */
public enum DatePart {
    MILLENNIUM(12_000, 0, "MILLENNIA"),
    CENTURY(1200, 0, "CENTURIES"),
    DECADE(120, 0),
    YEAR(12, 0, "Y", "YR", "YRS", "YY", "YYYY"),
    QUARTER(3, 0, "Q", "QQ"),
    MONTH(1, 0, "MON", "MONS", "MM"),
    WEEK(0, 7 * MICROS_PER_DAY, "W", "WK", "WEEKOFYEAR", "ISOWEEK"),
    DAY(0, MICROS_PER_DAY, "D", "DD", "DAYOFMONTH"),
    HOUR(0, 3600 * MICROS_PER_SECOND, "H", "HH", "HR", "HRS"),
    MINUTE(0, 60 * MICROS_PER_SECOND, "MI", "MIN", "MINS"),
    SECOND(0, MICROS_PER_SECOND, "S", "SS", "SEC", "SECS"),
    MILLISECOND(0, 1000, "MS", "MSEC"),
    MICROSECOND(0, 1, "US", "USEC"),
    DOW(0, 0, "DAYOFWEEK", "WEEKDAY"),
    ISODOW(0, 0),
    DOY(0, 0, "DAYOFYEAR"),
    ISOYEAR(0, 0),
    EPOCH(0, 0);

    private static final String JDBC_PREFIX = "SQL_TSI_";

    final int months;
    final long micros;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> aliases;

    DatePart(int months, long micros, String... aliases) {
        this.months = months;
        this.micros = micros;
        this.aliases = List.of(aliases);
    }

    /** By name, plural or abbreviation, in any letter case. */
    public static DatePart named(String text) {
        String name = text.strip().toUpperCase(Locale.ROOT);
        name = name.startsWith(JDBC_PREFIX) ? name.substring(JDBC_PREFIX.length()) : name;
        for (DatePart part : values()) {
            if (name.equals(part.name()) || name.equals(part.name() + "S") || part.aliases.contains(name)) {
                return part;
            }
        }
        throw new SluiceException(
                ErrorCode.INVALID_ARGUMENT,
                "Unknown time unit '" + text + "'; expected one of " + Arrays.toString(values()));
    }

    /** Whether this is a unit shorter than a day. */
    boolean isOfClock() {
        return micros > 0 && micros < MICROS_PER_DAY;
    }

    /** Fails unless this is a unit in which values of the type can be counted. */
    void requireUnitOf(DataType type) {
        if ((months == 0 && micros == 0) || (type.kind() == Kind.TIME && !isOfClock())) {
            throw new SluiceException(ErrorCode.INVALID_QUERY, this + " is not a unit of " + type);
        }
    }

    /** This field of a moment. Milliseconds and microseconds count from the start of the minute. */
    long extract(long days, long timeOfDay) {
        return switch (this) {
            case YEAR -> EpochDays.year(EpochDays.split(days));
            case MONTH -> EpochDays.month(EpochDays.split(days));
            case DAY -> EpochDays.day(EpochDays.split(days));
            case QUARTER -> (EpochDays.month(EpochDays.split(days)) + 2) / 3;
            case HOUR -> timeOfDay / micros;
            case MINUTE -> timeOfDay / micros % 60;
            case SECOND, MILLISECOND, MICROSECOND -> timeOfDay % MINUTE.micros / micros;
            case WEEK -> (EpochDays.dayOfYear(EpochDays.thursdayOfWeek(days)) + 6) / 7;
            case ISOYEAR -> EpochDays.year(EpochDays.split(EpochDays.thursdayOfWeek(days)));
            case DOW -> (EpochDays.weekday(days) + 1) % 7;
            case ISODOW -> EpochDays.weekday(days) + 1;
            case DOY -> EpochDays.dayOfYear(days);
            case DECADE -> EpochDays.year(EpochDays.split(days)) / 10;
            case CENTURY, MILLENNIUM -> {
                long year = EpochDays.year(EpochDays.split(days));
                yield year > 0 ? (year - 1) / (months / 12) + 1 : year / (months / 12) - 1;
            }
            case EPOCH -> days * MICROS_PER_DAY + timeOfDay;
        };
    }

    /** How many of this unit have begun since some fixed moment. Weeks begin on Monday. */
    long number(long timestamp) {
        if (months > 0) {
            return Math.floorDiv(EpochDays.monthNumber(Math.floorDiv(timestamp, MICROS_PER_DAY)), months);
        }
        return Math.floorDiv(Math.addExact(timestamp, phase()), micros);
    }

    /** The timestamp at which the unit of that {@link #number} begins. */
    long start(long number) {
        return months > 0
                ? Math.multiplyExact(EpochDays.firstDayOfMonth(number * months), MICROS_PER_DAY)
                : Math.subtractExact(Math.multiplyExact(number, micros), phase());
    }

    /** Weeks begin on Monday, which is three days before 1 January 1970. */
    private long phase() {
        return this == WEEK ? 3 * MICROS_PER_DAY : 0;
    }
}
