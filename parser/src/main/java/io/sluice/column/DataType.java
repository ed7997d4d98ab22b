package io.sluice.column;

/**
 * The type of a column. Text lives in a {@link StringVector}, every other kind in a {@link LongVector}.
 *
 * @param precision the digits of a decimal, otherwise 0
 * @param scale the digits after a decimal's point, otherwise 0
 */
public record DataType(Kind kind, int precision, int scale) {
    public static final int MAX_PRECISION = 38;

    public static final DataType BOOLEAN = of(Kind.BOOLEAN);
    public static final DataType INTEGER = of(Kind.INTEGER);
    public static final DataType BIGINT = of(Kind.BIGINT);
    public static final DataType DOUBLE = of(Kind.DOUBLE);
    public static final DataType DATE = of(Kind.DATE);
    public static final DataType TIME = of(Kind.TIME);
    public static final DataType TIMESTAMP = of(Kind.TIMESTAMP);
    public static final DataType TIMESTAMP_WITH_TIME_ZONE = of(Kind.TIMESTAMP_WITH_TIME_ZONE);
    public static final DataType INTERVAL_MONTHS = of(Kind.INTERVAL_MONTHS);
    public static final DataType INTERVAL_MICROS = of(Kind.INTERVAL_MICROS);
    public static final DataType VARCHAR = of(Kind.VARCHAR);

    /** The kinds of value, each with what its {@code long} holds. */
    public enum Kind {
        /** 0 or 1. */
        BOOLEAN,
        /** A 32-bit integer. Only SQL makes these; integers in files are {@link #BIGINT}. */
        INTEGER,
        BIGINT,
        /** The unscaled value; see {@link LongVector#isWide()} for those past 64 bits. */
        DECIMAL,
        /** The IEEE 754 bits. */
        DOUBLE,
        /** Days since 1970-01-01. */
        DATE,
        /** Microseconds since midnight. */
        TIME,
        /** Microseconds since 1970-01-01 00:00 on a wall clock. */
        TIMESTAMP,
        /** Microseconds since 1970-01-01 00:00 UTC. */
        TIMESTAMP_WITH_TIME_ZONE,
        INTERVAL_MONTHS,
        INTERVAL_MICROS,
        /** UTF-8 text of any length. */
        VARCHAR
    }

    public static DataType of(Kind kind) {
        return new DataType(kind, 0, 0);
    }

    public static DataType decimal(int precision, int scale) {
        if (precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision) {
            throw new IllegalArgumentException("DECIMAL(" + precision + ", " + scale + ")");
        }
        return new DataType(Kind.DECIMAL, precision, scale);
    }

    public boolean isText() {
        return kind == Kind.VARCHAR;
    }

    /** Whether this is an integer or a decimal. */
    public boolean isExact() {
        return kind == Kind.INTEGER || kind == Kind.BIGINT || kind == Kind.DECIMAL;
    }

    public boolean isNumeric() {
        return isExact() || kind == Kind.DOUBLE;
    }

    @Override
    public String toString() {
        return switch (kind) {
            case DECIMAL -> "DECIMAL(" + precision + ", " + scale + ")";
            case INTERVAL_MONTHS -> "INTERVAL YEAR TO MONTH";
            case INTERVAL_MICROS -> "INTERVAL DAY TO SECOND";
            default -> kind.name().replace('_', ' ');
        };
    }
}
