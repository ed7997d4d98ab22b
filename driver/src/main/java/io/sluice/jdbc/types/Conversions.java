package io.sluice.jdbc.types;

import static java.util.Map.entry;

import com.google.common.base.Ascii;
import com.google.common.primitives.Primitives;
import io.sluice.column.Values;
import io.sluice.error.ErrorCode;
import io.sluice.jdbc.support.Errors;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * JDBC's conversion tables, from the classes of {@link Values} to those that a caller may ask for. The integer classes
 * drop a fraction, as PostgreSQL's driver does, and {@code float} and {@code double} round. A number that is out of range
 * is an error.
 */
public final class Conversions {
    private static final int LONGEST_EXCERPT = 60;
    /** Bounds the work that text such as 1e999999999 can cause. */
    private static final int MOST_DIGITS = 10_000;

    private static final Map<Class<?>, BiFunction<Object, WallClock, Object>> CONVERTERS = Map.ofEntries(
            entry(Boolean.class, (value, _) -> toBoolean(value)),
            entry(Byte.class, (value, _) -> toWhole(value).byteValueExact()),
            entry(Short.class, (value, _) -> toWhole(value).shortValueExact()),
            entry(Integer.class, (value, _) -> toWhole(value).intValueExact()),
            entry(Long.class, (value, _) -> toWhole(value).longValueExact()),
            entry(BigInteger.class, (value, _) -> toWhole(value)),
            entry(BigDecimal.class, (value, _) -> toDecimal(value)),
            entry(Number.class, (value, _) -> toDecimal(value)),
            entry(Float.class, (value, _) -> toFloat(toDouble(value))),
            entry(Double.class, (value, _) -> toDouble(value)),
            entry(LocalDate.class, (value, _) -> toDate(value)),
            entry(LocalTime.class, (value, _) -> toTime(value)),
            entry(LocalDateTime.class, (value, _) -> toDateTime(value)),
            entry(OffsetDateTime.class, (value, _) -> inUtc(value)),
            entry(OffsetTime.class, (value, _) -> toTime(value).atOffset(ZoneOffset.UTC)),
            entry(ZonedDateTime.class, (value, _) -> inUtc(value).toZonedDateTime()),
            entry(Instant.class, (value, _) -> inUtc(value).toInstant()),
            entry(
                    Date.class,
                    (value, clock) -> clock.date(toDate(onClock(value, clock)).toEpochDay())),
            entry(
                    Time.class,
                    (value, clock) -> clock.time(toTime(onClock(value, clock)).toNanoOfDay() / 1_000)),
            entry(Timestamp.class, Conversions::toTimestamp),
            entry(java.util.Date.class, Conversions::toTimestamp),
            entry(Calendar.class, Conversions::toCalendar),
            entry(UUID.class, (value, _) -> UUID.fromString(toText(value).strip())));

    private Conversions() {}

    /**
     * Converts a value.
     *
     * @param place the column or parameter, for the message if it fails
     */
    public static <T> T convert(Object value, Class<T> wanted, WallClock clock, Supplier<String> place)
            throws SQLException {
        Class<T> type = Primitives.wrap(wanted);
        if (type.isInstance(value)) {
            return type.cast(value);
        }
        BiFunction<Object, WallClock, Object> converter = CONVERTERS.get(type);
        if (converter == null) {
            throw failure(ErrorCode.INVALID_VALUE, value, type, place, "");
        }
        try {
            return type.cast(converter.apply(value, clock));
        } catch (ArithmeticException e) {
            String mend = ", whose range is too small. Use a wider type, such as Double or BigDecimal";
            throw failure(ErrorCode.OVERFLOW, value, type, place, mend);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw failure(ErrorCode.INVALID_VALUE, value, type, place, "");
        }
    }

    private static SQLException failure(
            ErrorCode code, Object value, Class<?> type, Supplier<String> place, String mend) {
        String excerpt = Ascii.truncate(value.toString(), LONGEST_EXCERPT, "...");
        return Errors.of(
                code,
                "The value '" + excerpt + "' of " + place.get() + " cannot be converted to " + type.getSimpleName()
                        + mend + ".");
    }

    private static String toText(Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw new IllegalArgumentException();
    }

    private static boolean toBoolean(Object value) {
        if (value instanceof Number number) {
            return number.doubleValue() != 0;
        }
        return switch (toText(value).strip().toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1" -> true;
            case "false", "f", "no", "n", "0" -> false;
            default -> throw new IllegalArgumentException();
        };
    }

    private static BigInteger toWhole(Object value) {
        if (value instanceof Double number && number.isInfinite()) {
            throw new ArithmeticException();
        }
        return toDecimal(value).toBigInteger();
    }

    private static BigDecimal toDecimal(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal;
        } else if (value instanceof Double number) {
            // Whole doubles past 2^53 have more digits than their shortest spelling shows.
            return number == Math.rint(number) ? new BigDecimal(number) : BigDecimal.valueOf(number);
        } else if (value instanceof Number number) {
            return BigDecimal.valueOf(number.longValue());
        } else if (value instanceof Boolean flag) {
            return flag ? BigDecimal.ONE : BigDecimal.ZERO;
        }
        String text = toText(value).strip();
        if (text.length() > MOST_DIGITS) {
            throw new IllegalArgumentException();
        }
        BigDecimal decimal = new BigDecimal(text);
        if (Math.abs((long) decimal.scale()) > MOST_DIGITS) {
            throw new IllegalArgumentException();
        }
        return decimal;
    }

    private static double toDouble(Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value instanceof String text && (text.equals("NaN") || text.endsWith("Infinity"))) {
            return Double.parseDouble(text);
        }
        double rounded = toDecimal(value).doubleValue();
        if (Double.isInfinite(rounded)) {
            throw new ArithmeticException();
        }
        return rounded;
    }

    private static float toFloat(double value) {
        if (Float.isInfinite((float) value) && Double.isFinite(value)) {
            throw new ArithmeticException();
        }
        return (float) value;
    }

    /** An instant has the date and time that the caller's clock shows, so that these agree with its Timestamp. */
    private static Object onClock(Object value, WallClock clock) {
        Object temporal = parsed(value);
        return temporal instanceof OffsetDateTime instant ? clock.read(Timestamp.from(instant.toInstant())) : temporal;
    }

    private static LocalDate toDate(Object value) {
        if (parsed(value) instanceof LocalTime) {
            throw new IllegalArgumentException();
        }
        return toDateTime(value).toLocalDate();
    }

    private static LocalTime toTime(Object value) {
        if (parsed(value) instanceof LocalDate) {
            throw new IllegalArgumentException();
        }
        return toDateTime(value).toLocalTime();
    }

    private static LocalDateTime toDateTime(Object value) {
        return switch (parsed(value)) {
            case LocalDateTime dateTime -> dateTime;
            case LocalDate date -> date.atStartOfDay();
            case LocalTime time -> time.atDate(LocalDate.EPOCH);
            case OffsetDateTime instant -> LocalDateTime.ofInstant(instant.toInstant(), ZoneOffset.UTC);
            default -> throw new IllegalArgumentException();
        };
    }

    private static OffsetDateTime inUtc(Object value) {
        return toDateTime(value).atOffset(ZoneOffset.UTC);
    }

    private static Timestamp toTimestamp(Object value, WallClock clock) {
        Object temporal = parsed(value);
        return temporal instanceof OffsetDateTime instant
                ? Timestamp.from(instant.toInstant())
                : clock.timestamp(Values.toMicros(toDateTime(temporal)));
    }

    private static Calendar toCalendar(Object value, WallClock clock) {
        Calendar calendar = new GregorianCalendar();
        calendar.setTime(toTimestamp(value, clock));
        return calendar;
    }

    /** Reads text as a date, a time or both, in ISO form with a space or a T between them. */
    private static Object parsed(Object value) {
        if (!(value instanceof String spelled)) {
            return value;
        }
        String text = spelled.strip().replace(' ', 'T');
        if (text.indexOf('T') >= 0) {
            return DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from);
        }
        return text.indexOf(':') >= 0 ? LocalTime.parse(text) : LocalDate.parse(text);
    }
}
