package io.sluice.exec.expression.time;

import static io.sluice.column.Values.MICROS_PER_DAY;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.ScalarKernel;
import io.sluice.exec.expression.core.TypeRules;
import java.util.List;

/** Moves dates, times and timestamps, and measures the distance between them. */
public final class TimeArithmetic {
    /** Dates keep to the range of timestamps. */
    private static final long LAST_DAY = Long.MAX_VALUE / MICROS_PER_DAY;

    private TimeArithmetic() {}

    /** The operators {@code +} and {@code -}, for operands that give that type by {@link TypeRules#arithmetic}. */
    public static Expression addOrSubtract(Arithmetic operator, DataType type, Expression left, Expression right) {
        boolean distanceFirst = operator == Arithmetic.ADD
                && left.type().kind() != Kind.DATE
                && left.type().kind() != type.kind();
        Expression start = distanceFirst ? right : left;
        Expression distance = distanceFirst ? left : right;
        if (TypeRules.isTimestamp(type) || type.kind() == Kind.INTERVAL_MICROS) {
            start = asTimestamp(start);
            distance = asTimestamp(distance);
        }
        int sign = operator == Arithmetic.ADD ? 1 : -1;
        boolean byMonths = TypeRules.isTimestamp(type) && distance.type().kind() == Kind.INTERVAL_MONTHS;
        return KernelCall.strict(
                CallNotation.infix(operator.symbol()), type, List.of(start, distance), new Shift(sign, byMonths));
    }

    /** DATEADD. A date stays one unless the unit is shorter than a day. */
    public static Expression add(CallNotation notation, DatePart unit, Expression count, Expression value) {
        unit.requireUnitOf(value.type());
        boolean staysDate = value.type().kind() == Kind.DATE && !unit.isOfClock();
        Expression start = asTimestamp(value);
        Shift shift = new Shift(unit.months + unit.micros, unit.months > 0);
        Expression moved = KernelCall.strict(notation, start.type(), List.of(start, count), shift);
        return staysDate ? Casts.cast(moved, DataType.DATE) : moved;
    }

    /** DATEDIFF: how many units begin after the start, up to the end. Weeks are whole spans of seven days. */
    public static Expression boundariesBetween(CallNotation notation, DatePart unit, List<Expression> ends) {
        return KernelCall.byRow(notation, DataType.BIGINT, moments(unit, ends), row -> {
            DatePart counted = unit == DatePart.WEEK ? DatePart.DAY : unit;
            long count = Math.subtractExact(counted.number(row.getLong(1)), counted.number(row.getLong(0)));
            row.setLong(unit == DatePart.WEEK ? count / 7 : count);
        });
    }

    /** TIMESTAMPDIFF: how many whole units fit between the start and the end. */
    public static Expression unitsBetween(CallNotation notation, DatePart unit, List<Expression> ends) {
        return KernelCall.byRow(notation, DataType.BIGINT, moments(unit, ends), row -> {
            long start = row.getLong(0);
            long end = row.getLong(1);
            row.setLong(
                    unit.months > 0
                            ? wholeMonths(start, end) / unit.months
                            : Math.subtractExact(end, start) / unit.micros);
        });
    }

    /** Brings a value into the range of its type. A time wraps around midnight; any other value out of range is an overflow. */
    public static long checked(long word, DataType type) {
        if (type.kind() == Kind.DATE && (word < -LAST_DAY || word > LAST_DAY)) {
            throw new ArithmeticException();
        }
        return switch (type.kind()) {
            case TIME -> Math.floorMod(word, MICROS_PER_DAY);
            case INTERVAL_MONTHS -> Math.toIntExact(word);
            default -> word;
        };
    }

    /** Rounds a number of microseconds or months, which must be within 64 bits. */
    public static long nearestLong(double value) {
        if (Math.abs(value) < 0x1p63) {
            return (long) Math.rint(value);
        }
        throw new ArithmeticException();
    }

    private static List<Expression> moments(DatePart unit, List<Expression> ends) {
        List<Expression> unified = Coercion.unify("A difference", ends);
        unit.requireUnitOf(unified.getFirst().type());
        return List.of(asTimestamp(unified.getFirst()), asTimestamp(unified.get(1)));
    }

    private static Expression asTimestamp(Expression value) {
        return value.type().kind() == Kind.DATE ? Casts.cast(value, DataType.TIMESTAMP) : value;
    }

    private static long plusMonths(long timestamp, long months) {
        long days = EpochDays.plusMonths(Math.floorDiv(timestamp, MICROS_PER_DAY), Math.toIntExact(months));
        return Math.addExact(Math.multiplyExact(days, MICROS_PER_DAY), Math.floorMod(timestamp, MICROS_PER_DAY));
    }

    private static long wholeMonths(long start, long end) {
        if (end < start) {
            return -wholeMonths(end, start);
        }
        long months = DatePart.MONTH.number(end) - DatePart.MONTH.number(start);
        return plusMonths(start, months) > end ? months - 1 : months;
    }

    /** Adds a multiple of the second argument to the first: as a plain number, or in months to a timestamp. */
    private record Shift(long factor, boolean byMonths) implements ScalarKernel {
        @Override
        public void apply(Vector[] arguments, Vector result) {
            long[] starts = ((LongVector) arguments[0]).values();
            long[] counts = ((LongVector) arguments[1]).values();
            long[] output = ((LongVector) result).values();
            for (int row = 0; row < result.size(); row++) {
                if (!result.isNull(row)) {
                    long distance = Math.multiplyExact(counts[row], factor);
                    output[row] = byMonths
                            ? plusMonths(starts[row], distance)
                            : checked(Math.addExact(starts[row], distance), result.type());
                }
            }
        }
    }
}
