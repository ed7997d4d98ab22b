package io.sluice.jdbc;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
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
final class Arguments {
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

    private Arguments() {}

    /**
     * Converts a value.
     *
     * @param expected the parameter's type, which decides whether a Timestamp means its instant or its digits
     */
    static Object normalize(Object value, DataType expected, @Nullable Calendar calendar) throws SQLException {
        if (value instanceof Period period) {
            return interval(period);
        } else if (KINDS.containsKey(value.getClass()) || value instanceof BigDecimal) {
            return value;
        } else if (value instanceof Byte || value instanceof Short) {
            return ((Number) value).intValue();
        } else if (value instanceof Float) {
            // By its digits, so that 0.1f finds the 0.1 in a file.
            return Double.valueOf(value.toString());
        } else if (value instanceof BigInteger integer) {
            return new BigDecimal(integer);
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof UUID) {
            return value.toString();
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Clob text) {
            return read(text.getCharacterStream(), Long.MAX_VALUE);
        } else if (value instanceof Reader text) {
            return read(text, Long.MAX_VALUE);
        } else if (value instanceof OffsetTime time) {
            return time.withOffsetSameInstant(ZoneOffset.UTC).toLocalTime();
        } else if (value instanceof Instant instant) {
            return instant.atOffset(ZoneOffset.UTC);
        } else if (value instanceof ZonedDateTime zoned) {
            return zoned.toOffsetDateTime();
        } else if (value instanceof Calendar own) {
            return normalize(own.getTime(), expected, own);
        } else if (value instanceof java.util.Date legacy) {
            return fromLegacy(legacy, expected, WallClock.of(calendar));
        }
        throw Errors.unsupported("parameters of class " + value.getClass().getTypeName());
    }

    /** Throws an ArithmeticException or DateTimeException if a normalized value is past what its type can hold. */
    static void checkRange(@Nullable Object value) {
        if (value instanceof Temporal || value instanceof TemporalAmount) {
            var _ = Values.get(vectorOf(value), 0);
        }
    }

    /** Converts a {@linkplain #normalize normalized} value to one of {@link Types}. */
    static Object cast(Object value, int sqlType, Supplier<String> place) throws SQLException {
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
        return target == String.class ? spell(value) : Conversions.convert(value, target, WallClock.of(null), place);
    }

    /** At most that many characters of a reader. */
    static String read(Reader reader, long length) throws SQLException {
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
        if (value instanceof Date) {
            return clock.read(value).toLocalDate();
        } else if (value instanceof Time) {
            return clock.read(value).toLocalTime();
        }
        return expected.kind() == DataType.Kind.TIMESTAMP_WITH_TIME_ZONE
                ? value.toInstant().atOffset(ZoneOffset.UTC)
                : clock.read(value);
    }
}
