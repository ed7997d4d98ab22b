package io.sluice.jdbc.types;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.jdbc.support.Errors;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Clob;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns what callers pass as parameters into the classes of {@link Values}. */
@SuppressWarnings("JavaUtilDate")
public final class ParameterValues {
    /** The classes that the engine takes as they are. */
    private static final Map<Class<?>, DataType.Kind> KINDS = Map.ofEntries(
            Map.entry(Boolean.class, DataType.Kind.BOOLEAN),
            Map.entry(Integer.class, DataType.Kind.INTEGER),
            Map.entry(Long.class, DataType.Kind.BIGINT),
            Map.entry(Double.class, DataType.Kind.DOUBLE),
            Map.entry(LocalDate.class, DataType.Kind.DATE),
            Map.entry(LocalTime.class, DataType.Kind.TIME),
            Map.entry(LocalDateTime.class, DataType.Kind.TIMESTAMP),
            Map.entry(OffsetDateTime.class, DataType.Kind.TIMESTAMP_WITH_TIME_ZONE),
            Map.entry(Period.class, DataType.Kind.INTERVAL_MONTHS),
            Map.entry(Duration.class, DataType.Kind.INTERVAL_MICROS),
            Map.entry(String.class, DataType.Kind.VARCHAR));

    private ParameterValues() {}

    /**
     * Converts a value to one of the classes that the engine takes.
     *
     * @param expected the parameter's type, which decides whether a Date or Timestamp means an instant or its digits
     */
    public static Object normalize(Object value, DataType expected, @Nullable Calendar calendar) throws SQLException {
        if (value instanceof Period period) {
            return interval(period);
        }
        // The usual classes skip the pattern switch, which takes a new JVM some time to link.
        return KINDS.containsKey(value.getClass()) || value instanceof BigDecimal
                ? value
                : translate(value, expected, calendar);
    }

    private static Object translate(Object value, DataType expected, @Nullable Calendar calendar) throws SQLException {
        return switch (value) {
            case Byte _, Short _ -> ((Number) value).intValue();
            // A float goes by its digits, so that 0.1f finds the 0.1 in a file.
            case Float number -> Double.valueOf(number.toString());
            case BigInteger integer -> new BigDecimal(integer);
            case CharSequence _, Character _, UUID _ -> value.toString();
            case Enum<?> constant -> constant.name();
            case Clob text -> read(text.getCharacterStream(), Long.MAX_VALUE);
            case Reader text -> read(text, Long.MAX_VALUE);
            case OffsetTime time -> time.withOffsetSameInstant(ZoneOffset.UTC).toLocalTime();
            case Instant instant -> instant.atOffset(ZoneOffset.UTC);
            case ZonedDateTime zoned -> zoned.toOffsetDateTime();
            case Calendar own -> fromLegacy(own.getTime(), expected, WallClock.of(own));
            case java.util.Date legacy -> fromLegacy(legacy, expected, WallClock.of(calendar));
            default ->
                throw Errors.unsupported(
                        "parameters of class " + value.getClass().getTypeName());
        };
    }

    /** Throws an ArithmeticException or DateTimeException if a normalized value is past what its type can hold. */
    public static void checkRange(@Nullable Object value) {
        if (value instanceof Temporal || value instanceof TemporalAmount) {
            var _ = Values.get(vectorOf(value), 0);
        }
    }

    /**
     * Converts a value to one of {@link Types}. Unlike a getter it drops no fraction, which would change the rows found.
     *
     * @param expected the parameter's type
     */
    public static Object cast(Object given, DataType expected, int sqlType, Supplier<String> place)
            throws SQLException {
        if (sqlType == Types.DATE && (given instanceof java.util.Date || given instanceof Calendar)) {
            Calendar calendar = given instanceof Calendar own ? own : null;
            long millis = calendar != null ? calendar.getTimeInMillis() : ((java.util.Date) given).getTime();
            return normalize(new Date(millis), expected, calendar);
        }
        DataType reading = switch (sqlType) {
            case Types.TIMESTAMP_WITH_TIMEZONE -> DataType.TIMESTAMP_WITH_TIME_ZONE;
            case Types.TIME -> DataType.of(DataType.Kind.TIME);
            default -> expected;
        };
        Object value = normalize(given, reading, null);
        Class<?> target = switch (sqlType) {
            case Types.BIT, Types.BOOLEAN -> Boolean.class;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER -> Integer.class;
            case Types.BIGINT -> Long.class;
            case Types.NUMERIC, Types.DECIMAL -> BigDecimal.class;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> Double.class;
            case Types.DATE -> LocalDate.class;
            case Types.TIME -> LocalTime.class;
            case Types.TIMESTAMP -> value instanceof OffsetDateTime ? Object.class : LocalDateTime.class;
            case Types.TIMESTAMP_WITH_TIMEZONE -> OffsetDateTime.class;
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.CLOB -> String.class;
            case Types.NCHAR, Types.NVARCHAR, Types.LONGNVARCHAR, Types.NCLOB -> String.class;
            case Types.OTHER, Types.JAVA_OBJECT -> Object.class;
            default -> throw Errors.unsupported("parameters of JDBC type " + sqlType);
        };
        WallClock clock = WallClock.of(null);
        if ((target == Integer.class || target == Long.class)
                && Conversions.convert(value, BigDecimal.class, clock, place)
                                .stripTrailingZeros()
                                .scale()
                        > 0) {
            throw Errors.of(
                    ErrorCode.OVERFLOW,
                    "The value of " + place.get() + " has a fraction. Round it, or set it as DECIMAL.");
        }
        return target == String.class ? spell(value) : Conversions.convert(value, target, clock, place);
    }

    /** Reads at most {@code length} characters. */
    public static String read(Reader reader, long length) throws SQLException {
        Errors.checkNotNegative("length", length);
        StringBuilder text = new StringBuilder();
        char[] buffer = new char[4096];
        try {
            int count = 0;
            while (count >= 0 && text.length() < length) {
                count = reader.read(buffer, 0, (int) Math.min(buffer.length, length - text.length()));
                text.append(buffer, 0, Math.max(count, 0));
            }
        } catch (IOException e) {
            throw Errors.of(ErrorCode.IO, "Cannot read the parameter's stream: " + e.getMessage(), e);
        }
        return text.toString();
    }

    private static String spell(Object value) {
        return value instanceof BigDecimal decimal
                ? decimal.toPlainString()
                : String.valueOf(Values.format(vectorOf(value), 0));
    }

    private static Vector vectorOf(Object value) {
        return Values.vectorOf(DataType.of(requireNonNull(KINDS.get(value.getClass()))), List.of(value));
    }

    /** An interval holds either months or days. */
    @SuppressWarnings("JavaPeriodGetDays")
    private static Object interval(Period period) throws SQLException {
        if (period.getDays() == 0) {
            return period;
        } else if (period.toTotalMonths() != 0) {
            throw Errors.invalidArgument(
                    "The period " + period + " has both months and days. Give each a parameter of its own.");
        }
        return Duration.ofDays(period.getDays());
    }

    private static Object fromLegacy(java.util.Date value, DataType expected, WallClock clock) {
        boolean zoned = expected.kind() == DataType.Kind.TIMESTAMP_WITH_TIME_ZONE;
        if (value instanceof Date) {
            // Beside instants, a date stands for the moment at which it begins in the caller's time zone.
            LocalDate day = clock.read(value).toLocalDate();
            return zoned
                    ? Instant.ofEpochMilli(clock.date(day.toEpochDay()).getTime())
                            .atOffset(ZoneOffset.UTC)
                    : day;
        } else if (value instanceof Time) {
            return clock.read(value).toLocalTime();
        }
        return zoned ? value.toInstant().atOffset(ZoneOffset.UTC) : clock.read(value);
    }
}
