package io.sluice.jdbc.types;

import io.sluice.column.DataType;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.Period;

/**
 * How JDBC describes one of the engine's types.
 *
 * @param code the constant of {@link Types}
 * @param name the bare name, as {@code getTypeInfo} lists it
 * @param javaClass the class that {@code getObject} returns
 */
public record SqlType(int code, String name, Class<?> javaClass, int precision, int scale, int displaySize) {
    /** Text has no limit, but tools size fields by this number, and some cut values to it. */
    private static final int TEXT_PRECISION = 65_535;

    /** Some tools pad every value to the display size. */
    private static final int TEXT_DISPLAY_SIZE = 40;

    private static final int MICROSECOND_DIGITS = 6;

    public static SqlType of(DataType type) {
        String name = type.toString();
        return switch (type.kind()) {
            case BOOLEAN -> new SqlType(Types.BOOLEAN, name, Boolean.class, 1, 0, "false".length());
            case INTEGER -> new SqlType(Types.INTEGER, name, Integer.class, 10, 0, 11);
            case BIGINT -> new SqlType(Types.BIGINT, name, Long.class, 19, 0, 20);
            case DECIMAL ->
                new SqlType(
                        Types.DECIMAL,
                        "DECIMAL",
                        BigDecimal.class,
                        type.precision(),
                        type.scale(),
                        type.precision() + "-0.".length());
            case DOUBLE -> new SqlType(Types.DOUBLE, name, Double.class, 17, 0, 24);
            case DATE -> new SqlType(Types.DATE, name, Date.class, 10, 0, 10);
            case TIME -> withMicroseconds(Types.TIME, name, Time.class, 15);
            case TIMESTAMP -> withMicroseconds(Types.TIMESTAMP, name, Timestamp.class, 26);
            case TIMESTAMP_WITH_TIME_ZONE ->
                withMicroseconds(Types.TIMESTAMP_WITH_TIMEZONE, name, OffsetDateTime.class, 32);
            case INTERVAL_MONTHS -> new SqlType(Types.OTHER, name, Period.class, 36, 0, 36);
            case INTERVAL_MICROS -> withMicroseconds(Types.OTHER, name, Duration.class, 32);
            case VARCHAR -> new SqlType(Types.VARCHAR, name, String.class, TEXT_PRECISION, 0, TEXT_DISPLAY_SIZE);
        };
    }

    private static SqlType withMicroseconds(int code, String name, Class<?> javaClass, int characters) {
        return new SqlType(code, name, javaClass, characters, MICROSECOND_DIGITS, characters);
    }
}
