package io.sluice.exec.expression.function;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.RowFunction;
import io.sluice.exec.expression.core.RowKernel;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.exec.expression.numeric.Rounding;
import io.sluice.exec.expression.time.DatePart;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The arguments of a call, each given in the type that the function asks for, and the ways to build that call.
 *
 * @param fallible whether the function can raise an error for arguments that it has been given in those types
 */
public record CallArguments(String name, List<Expression> given, boolean fallible) {
    /** The same call, for a function that is known to raise no error if the condition holds. */
    CallArguments infallibleIf(boolean condition) {
        return new CallArguments(name, given, fallible && !condition);
    }

    /** The same call, for a function that can fail only in converting its arguments. */
    CallArguments infallible() {
        return infallibleIf(true);
    }

    /** Whether an argument is absent, or a constant integer of at least the given value. */
    boolean isAbsentOrAtLeast(int index, long least) {
        return index >= count()
                || (any(index) instanceof Constant constant
                        && constant.value() instanceof Number number
                        && number.doubleValue() >= least);
    }

    int count() {
        return given.size();
    }

    Expression any(int index) {
        return given.get(index);
    }

    /** A value of another type is cast to text. */
    Expression text(int index) {
        return Casts.cast(any(index), DataType.VARCHAR);
    }

    Expression text(int index, String absent) {
        return index < count() ? text(index) : Constant.of(DataType.VARCHAR, absent);
    }

    List<Expression> texts() {
        List<Expression> texts = new ArrayList<>();
        for (int index = 0; index < count(); index++) {
            texts.add(text(index));
        }
        return texts;
    }

    /** A number of any type. */
    Expression number(int index) {
        Expression value = typed(index, DataType.BIGINT);
        return expect(value.type().isNumeric(), index, "a number", value);
    }

    Expression real(int index) {
        return Casts.cast(number(index), DataType.DOUBLE);
    }

    /** A fraction is cut off, so that {@code LEFT(s, n / 2)} means what it does where integers divide without one. */
    Expression integer(int index) {
        Expression value = number(index);
        return TypeRules.isInteger(value.type())
                ? value
                : Casts.cast(Rounding.of("TRUNC", RoundingMode.DOWN, List.of(value)), DataType.BIGINT);
    }

    /** An integer, for an amount whose fraction must not be lost. */
    Expression wholeNumber(int index) {
        Expression value = number(index);
        if (TypeRules.isInteger(value.type())) {
            return value;
        }
        RowFunction check = row -> {
            if (row.getDouble(0) != (double) row.getLong(1)) {
                throw new SluiceException(
                        ErrorCode.INVALID_ARGUMENT,
                        name + " takes a whole number, not " + row.getDouble(0) + "; round it, or use a smaller unit");
            }
            row.setLong(row.getLong(1));
        };
        return KernelCall.byRow(
                CallNotation.function("WHOLE"), DataType.BIGINT, List.of(real(index), integer(index)), check);
    }

    /** A date, a time or a timestamp. */
    Expression moment(int index) {
        Expression value = typed(index, DataType.DATE);
        return expect(
                TypeRules.hasDate(value.type()) || value.type().kind() == Kind.TIME, index, "a date or a time", value);
    }

    Expression momentOrInterval(int index) {
        return TypeRules.isInterval(any(index).type()) ? any(index) : moment(index);
    }

    /** A date, or that of a timestamp. */
    Expression date(int index) {
        return Casts.cast(moment(index), DataType.DATE);
    }

    /** A timestamp with or without a time zone; a date is its midnight. Text could mean either, so it is refused. */
    Expression timestamp(int index) {
        Expression value = Constant.isNull(any(index)) ? moment(index) : any(index);
        expect(TypeRules.hasDate(value.type()), index, "a timestamp", value);
        return TypeRules.isTimestamp(value.type()) ? value : Casts.cast(value, DataType.TIMESTAMP);
    }

    DatePart unit(int index) {
        return DatePart.named(constantText(index, "a time unit such as 'day'"));
    }

    /** The option letters of a regular expression; none if the argument is absent or NULL. */
    String options(int index) {
        return index < count() && !Constant.isNull(any(index)) ? constantText(index, "constant text") : "";
    }

    /** The leading arguments, and after them the given one as an integer if the call has it. */
    List<Expression> withOptionalInteger(int index, Expression... leading) {
        List<Expression> all = new ArrayList<>(Arrays.asList(leading));
        if (index < count()) {
            all.add(integer(index));
        }
        return all;
    }

    CallNotation notation() {
        return CallNotation.function(name);
    }

    /** For functions that are handed their first argument, the unit, when they are built. */
    CallNotation notationWithUnit() {
        return new CallNotation(name + "(" + any(0) + ", ", ", ", ")");
    }

    Expression byRow(DataType type, RowFunction function, Expression... arguments) {
        return byRow(type, function, List.of(arguments));
    }

    Expression byRow(DataType type, RowFunction function, List<Expression> arguments) {
        return KernelCall.strict(notation(), type, arguments, new RowKernel(function, fallible));
    }

    private Expression typed(int index, DataType type) {
        Expression value = any(index);
        boolean fits = type.isNumeric()
                ? value.type().isNumeric()
                : !value.type().isText() && !value.type().isNumeric();
        return fits ? value : Coercion.adopt(value, type);
    }

    private String constantText(int index, String expected) {
        if (any(index) instanceof Constant constant && constant.value() instanceof String text) {
            return text;
        }
        throw wrong(index, expected, "");
    }

    private Expression expect(boolean met, int index, String expected, Expression value) {
        if (!met) {
            throw wrong(
                    index,
                    expected,
                    ", not " + value.type() + (value.type().isText() ? "; convert it with CAST or TRY_CAST" : ""));
        }
        return value;
    }

    private SluiceException wrong(int index, String expected, String detail) {
        return new SluiceException(
                ErrorCode.INVALID_QUERY, "Argument " + (index + 1) + " of " + name + " must be " + expected + detail);
    }
}
