package io.sluice.column;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts single values between vectors and Java objects, at the edges of the engine. The classes are Boolean,
 * Integer, Long, BigDecimal, Double, LocalDate, LocalTime, LocalDateTime, OffsetDateTime (in UTC), Period, Duration
 * and String, in the order of {@link DataType.Kind}.
 */
public final class Values {
    public static final long MICROS_PER_SECOND = 1_000_000;
    public static final long MICROS_PER_DAY = 86_400 * MICROS_PER_SECOND;

    public static final int NANOS_PER_MICRO = 1_000;
    /** The digits that a time may have after its seconds. */
    public static final int FRACTION_DIGITS = 6;

    private Values() {}

    public static Vector vectorOf(DataType type, List<? extends @Nullable Object> values) {
        Vector vector = Vector.create(type);
        vector.reset(values.size());
        for (int row = 0; row < values.size(); row++) {
            set(vector, row, values.get(row));
        }
        return vector;
    }

    public static @Nullable Object get(Vector vector, int row) {
        if (vector.isNull(row)) {
            return null;
        }
        long word = vector instanceof LongVector longs ? longs.get(row) : 0;
        return switch (vector.type().kind()) {
            case BOOLEAN -> Boolean.valueOf(word != 0);
            case INTEGER -> Integer.valueOf((int) word);
            case BIGINT -> Long.valueOf(word);
            case DECIMAL -> ((LongVector) vector).getBigDecimal(row);
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(word));
            case DATE -> LocalDate.ofEpochDay(word);
            case TIME -> LocalTime.ofNanoOfDay(word * NANOS_PER_MICRO);
            case TIMESTAMP -> toDateTime(word);
            case TIMESTAMP_WITH_TIME_ZONE -> toDateTime(word).atOffset(ZoneOffset.UTC);
            case INTERVAL_MONTHS -> Period.ofMonths(Math.toIntExact(word)).normalized();
            case INTERVAL_MICROS -> Duration.of(word, ChronoUnit.MICROS);
            case VARCHAR -> ((StringVector) vector).getString(row);
        };
    }

    /** Sets a row to an object of the type's class. Any Number will do for a number that it fits without rounding. */
    public static void set(Vector vector, int row, @Nullable Object value) {
        if (value == null) {
            vector.setNull(row);
            return;
        }
        vector.clearNull(row);
        if (vector instanceof StringVector strings) {
            strings.setString(row, (String) value);
            return;
        }
        LongVector longs = (LongVector) vector;
        switch (vector.type().kind()) {
            case BOOLEAN -> longs.set(row, (Boolean) value ? 1 : 0);
            case DECIMAL -> {
                BigDecimal decimal = value instanceof BigDecimal exact ? exact : new BigDecimal(value.toString());
                longs.setBigInteger(
                        row,
                        decimal.setScale(vector.type().scale(), RoundingMode.UNNECESSARY)
                                .unscaledValue());
            }
            case DOUBLE -> longs.setDouble(row, ((Number) value).doubleValue());
            case DATE -> longs.set(row, ((LocalDate) value).toEpochDay());
            case TIME -> longs.set(row, ((LocalTime) value).toNanoOfDay() / NANOS_PER_MICRO);
            case TIMESTAMP -> longs.set(row, toMicros((LocalDateTime) value));
            case TIMESTAMP_WITH_TIME_ZONE ->
                longs.set(
                        row,
                        toMicros(((OffsetDateTime) value)
                                .withOffsetSameInstant(ZoneOffset.UTC)
                                .toLocalDateTime()));
            case INTERVAL_MONTHS -> longs.set(row, ((Period) value).toTotalMonths());
            case INTERVAL_MICROS -> longs.set(row, microsOf((Duration) value));
            default -> longs.set(row, ((Number) value).longValue());
        }
    }

    public static LocalDateTime toDateTime(long micros) {
        int nanos = (int) Math.floorMod(micros, MICROS_PER_SECOND) * NANOS_PER_MICRO;
        return LocalDateTime.ofEpochSecond(Math.floorDiv(micros, MICROS_PER_SECOND), nanos, ZoneOffset.UTC);
    }

    public static long toMicros(LocalDateTime dateTime) {
        long days = Math.multiplyExact(dateTime.toLocalDate().toEpochDay(), MICROS_PER_DAY);
        return Math.addExact(days, dateTime.toLocalTime().toNanoOfDay() / NANOS_PER_MICRO);
    }

    /** The value as a {@link Speller} spells it, or null. */
    public static @Nullable String format(Vector vector, int row) {
        return vector.isNull(row) ? null : new Speller().spell(vector, row).toString();
    }

    /** Converts a duration and throws if it overflows, where {@code TimeUnit} would silently saturate. */
    private static long microsOf(Duration duration) {
        return Math.addExact(
                Math.multiplyExact(duration.getSeconds(), MICROS_PER_SECOND), duration.getNano() / NANOS_PER_MICRO);
    }
}
