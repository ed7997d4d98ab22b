package io.sluice.plan.algebra;

import static io.sluice.plan.algebra.ScalarOperator.Trait.FALLIBLE;
import static io.sluice.plan.algebra.ScalarOperator.Trait.STRICT;
import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.Functions;
import io.sluice.exec.expression.cast.Casts;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.List;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/**
 * What a cast converts to, and the key of its operator.
 *
 * @param type null for INTERVAL, where the value decides between months and a fixed length
 * @param size the most characters of a text, digits after a second, or bits of an integer; or {@link #ANY_SIZE}
 * @param lenient whether a value that does not convert gives NULL
 */
public record CastTarget(@Nullable DataType type, int size, boolean lenient) {
    public static final int ANY_SIZE = Integer.MAX_VALUE;

    private static final int NANO_DIGITS = 9;

    public static CastTarget of(DataType type) {
        return new CastTarget(type, ANY_SIZE, false);
    }

    public ScalarOperator operator() {

        return lenient
                ? new ScalarOperator("CAST", SqlKind.OTHER_FUNCTION, this, this::build, STRICT)
                : new ScalarOperator("CAST", SqlKind.OTHER_FUNCTION, this, this::build, STRICT, FALLIBLE);
    }

    private Expression build(List<Expression> arguments) {
        Expression given = arguments.getFirst();
        DataType to = type == null ? Casts.intervalFor(given) : type;
        Expression value = lenient ? Expressions.tryCast(given, to) : Expressions.cast(given, to);
        if (size == ANY_SIZE) {
            return value;
        } else if (to.isText()) {
            return requireNonNull(Functions.find("LEFT"))
                    .build(List.of(value, Expressions.constant(DataType.INTEGER, size)));
        }
        return to.isNumeric()
                ? Expressions.rowByRow("NARROW", to, List.of(value), values -> narrow((Integer) values.getFirst()))
                : Expressions.rowByRow("ROUND", to, List.of(value), values -> round((Temporal) values.getFirst()));
    }

    private @Nullable Integer narrow(int value) {
        int bound = 1 << (size - 1);
        if (value >= -bound && value < bound) {
            return value;
        } else if (lenient) {
            return null;
        }
        throw new SluiceException(
                ErrorCode.OVERFLOW, value + " does not fit an integer of " + size + " bits. Cast it to INTEGER.");
    }

    private Temporal round(Temporal value) {
        long step = Math.powExact(10L, NANO_DIGITS - size);
        Temporal later = value.plus(step / 2, ChronoUnit.NANOS);
        // A time of day that would round up to 24:00 is cut instead.
        Temporal near = value instanceof LocalTime time && time.isAfter((LocalTime) later) ? value : later;
        return near.with(ChronoField.NANO_OF_SECOND, near.get(ChronoField.NANO_OF_SECOND) / step * step);
    }
}
