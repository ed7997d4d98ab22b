package io.sluice.exec.expression.core;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import org.jspecify.annotations.Nullable;

/** The types that result when values of two types meet. */
public final class TypeRules {
    /**
     * The type of quotients and means of decimals. It keeps 16 significant digits from 0.01 up, and has room before the
     * point for every BIGINT.
     */
    public static final DataType QUOTIENT = DataType.decimal(DataType.MAX_PRECISION, 18);

    /** With more places, a decimal would have fewer than 16 digits before its point, and everyday products overflow. */
    private static final int MOST_PRODUCT_PLACES = 22;

    private static final int INTEGER_DIGITS = 10;
    private static final int BIGINT_DIGITS = 19;

    private TypeRules() {}

    /**
     * The narrowest type that holds the values of both, or null if there is none. Text has none with other types:
     * only a text constant takes the type of what it meets.
     */
    public static @Nullable DataType common(DataType left, DataType right) {
        if (left.equals(right)) {
            return left;
        } else if (isInteger(left) && isInteger(right)) {
            return DataType.BIGINT;
        } else if (left.isExact() && right.isExact()) {
            return decimal(Math.max(wholeDigits(left), wholeDigits(right)), Math.max(left.scale(), right.scale()));
        } else if (left.isNumeric() && right.isNumeric()) {
            return DataType.DOUBLE;
        } else if (hasDate(left) && hasDate(right)) {
            boolean zoned =
                    left.kind() == Kind.TIMESTAMP_WITH_TIME_ZONE || right.kind() == Kind.TIMESTAMP_WITH_TIME_ZONE;
            return zoned ? DataType.TIMESTAMP_WITH_TIME_ZONE : DataType.TIMESTAMP;
        }
        return null;
    }

    /**
     * The type of {@code left operator right}, or null if it has no meaning. Integers give BIGINT, decimals stay exact
     * up to 38 digits, and division is as {@link #quotient} says. A date plus a number of days is a date, and plus an interval a
     * timestamp; dates differ by a number of days, and timestamps by an interval.
     */
    public static @Nullable DataType arithmetic(Arithmetic operator, DataType left, DataType right) {
        if (left.isNumeric() && right.isNumeric()) {
            return numeric(operator, left, right);
        }
        return switch (operator) {
            case ADD -> {
                DataType moved = moved(left, right);
                yield moved != null ? moved : moved(right, left);
            }
            case SUBTRACT -> {
                if (left.kind() == Kind.DATE && right.kind() == Kind.DATE) {
                    yield DataType.BIGINT;
                }
                boolean alike = (hasDate(left) && hasDate(right)) || (left.kind() == Kind.TIME && left.equals(right));
                yield alike ? DataType.INTERVAL_MICROS : moved(left, right);
            }
            case MULTIPLY -> left.isNumeric() ? scaled(right, left) : scaled(left, right);
            case DIVIDE -> scaled(left, right);
            case MODULO -> null;
        };
    }

    /**
     * The type of one number divided by another: {@link #QUOTIENT}, unless both are integers or one is a DOUBLE or has
     * more places than that type. Then it is DOUBLE.
     */
    public static DataType quotient(DataType dividend, DataType divisor) {
        boolean decimal = dividend.isExact()
                && divisor.isExact()
                && !(isIntegerOfAnySize(dividend) && isIntegerOfAnySize(divisor))
                && Math.max(dividend.scale(), divisor.scale()) <= QUOTIENT.scale();
        return decimal ? QUOTIENT : DataType.DOUBLE;
    }

    /** The type of the mean of numbers. */
    public static DataType mean(DataType type) {
        return quotient(type, DataType.BIGINT);
    }

    /** The type of a value with its sign changed, or null if it has no sign. */
    public static @Nullable DataType negated(DataType type) {
        if (isInteger(type)) {
            return DataType.BIGINT;
        }
        return type.isNumeric() || isInterval(type) ? type : null;
    }

    public static boolean isInteger(DataType type) {
        return type.kind() == Kind.INTEGER || type.kind() == Kind.BIGINT;
    }

    public static boolean isTimestamp(DataType type) {
        return type.kind() == Kind.TIMESTAMP || type.kind() == Kind.TIMESTAMP_WITH_TIME_ZONE;
    }

    /** Whether this is a date or a timestamp. */
    public static boolean hasDate(DataType type) {
        return type.kind() == Kind.DATE || isTimestamp(type);
    }

    public static boolean isInterval(DataType type) {
        return type.kind() == Kind.INTERVAL_MONTHS || type.kind() == Kind.INTERVAL_MICROS;
    }

    /** The most digits that an exact type has before its point. */
    public static int wholeDigits(DataType type) {
        return switch (type.kind()) {
            case INTEGER -> INTEGER_DIGITS;
            case BIGINT -> BIGINT_DIGITS;
            default -> type.precision() - type.scale();
        };
    }

    /** A decimal with room for that many digits on each side of the point, as far as 38 digits go. */
    public static DataType decimal(int wholeDigits, int scale) {
        return DataType.decimal(Math.clamp(wholeDigits + scale, 1, DataType.MAX_PRECISION), scale);
    }

    private static DataType numeric(Arithmetic operator, DataType left, DataType right) {
        if (operator == Arithmetic.DIVIDE) {
            return quotient(left, right);
        } else if (!left.isExact() || !right.isExact()) {
            return DataType.DOUBLE;
        } else if (isInteger(left) && isInteger(right)) {
            return DataType.BIGINT;
        } else if (operator == Arithmetic.MULTIPLY) {
            return right.equals(QUOTIENT) ? product(right, left) : product(left, right);
        }
        int carry = operator == Arithmetic.MODULO ? 0 : 1;
        return decimal(Math.max(wholeDigits(left), wholeDigits(right)) + carry, Math.max(left.scale(), right.scale()));
    }

    /**
     * A quotient is rounded already, so its products are too, or their places would soon leave no room before the point.
     * Times a sum or another quotient it can be far larger or smaller than a decimal holds.
     */
    private static DataType product(DataType left, DataType right) {
        if (left.equals(QUOTIENT)) {
            return right.precision() < DataType.MAX_PRECISION && right.scale() <= QUOTIENT.scale()
                    ? QUOTIENT
                    : DataType.DOUBLE;
        }
        int scale = left.scale() + right.scale();
        int wholeDigits = wholeDigits(left) + wholeDigits(right);
        boolean crowded = scale > MOST_PRODUCT_PLACES && wholeDigits + scale > DataType.MAX_PRECISION;
        return crowded ? DataType.DOUBLE : decimal(wholeDigits, scale);
    }

    /** Sums of BIGINTs, and the integers of a file that no BIGINT holds, are decimals without places. */
    private static boolean isIntegerOfAnySize(DataType type) {
        return isInteger(type) || (type.scale() == 0 && type.precision() > wholeDigits(QUOTIENT));
    }

    private static @Nullable DataType moved(DataType start, DataType distance) {
        if (start.kind() == Kind.DATE && isInteger(distance)) {
            return start;
        } else if (start.kind() == Kind.DATE) {
            return isInterval(distance) || distance.kind() == Kind.TIME ? DataType.TIMESTAMP : null;
        } else if (start.kind() == Kind.TIME) {
            return distance.kind() == Kind.INTERVAL_MICROS ? start : null;
        }
        return isInterval(distance) && (isTimestamp(start) || start.equals(distance)) ? start : null;
    }

    private static @Nullable DataType scaled(DataType interval, DataType factor) {
        return isInterval(interval) && factor.isNumeric() ? interval : null;
    }
}
