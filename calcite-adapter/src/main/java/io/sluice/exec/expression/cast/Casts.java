package io.sluice.exec.expression.cast;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.ScalarKernel;
import io.sluice.exec.expression.core.TypeRules;
import java.util.List;

/** CAST and TRY_CAST. */
public final class Casts {
    private static final int EXCERPT_LENGTH = 80;

    private Casts() {}

    public static Expression cast(Expression value, DataType to) {
        return convert(value, to, false);
    }

    public static Expression tryCast(Expression value, DataType to) {
        return convert(value, to, true);
    }

    /** The type of interval to cast a value to: that of months only if it is one, or a constant that spells months. */
    public static DataType intervalFor(Expression value) {
        IntervalText length = value instanceof Constant constant && constant.value() instanceof String text
                ? IntervalText.parse(text)
                : null;
        return value.type().equals(DataType.INTERVAL_MONTHS) || (length != null && length.months() != 0)
                ? DataType.INTERVAL_MONTHS
                : DataType.INTERVAL_MICROS;
    }

    /** A text in quotes for a message, cut if it is long. */
    public static String excerpt(String text) {
        return "'" + (text.length() <= EXCERPT_LENGTH ? text : text.substring(0, EXCERPT_LENGTH) + "...") + "'";
    }

    private static Expression convert(Expression value, DataType to, boolean lenient) {
        if (value.type().equals(to)) {
            return value;
        } else if (Constant.isNull(value)) {
            return Constant.of(to, null);
        }
        CallNotation notation = new CallNotation(lenient ? "TRY_CAST(" : "CAST(", "", " AS " + to + ")");
        return KernelCall.strict(notation, to, List.of(value), kernel(value, to, lenient));
    }

    private static ScalarKernel kernel(Expression value, DataType to, boolean lenient) {
        DataType from = value.type();
        if (to.isText()) {
            return new TextFormatting();
        } else if (from.isText()) {
            return TypeRules.isInterval(to) ? new IntervalParsing(to, lenient) : new TextParsing(to, lenient);
        } else if (isNumberOrBoolean(from) && isNumberOrBoolean(to)) {
            return new NumberConversion(from, to, lenient);
        } else if (TypeRules.hasDate(from) && (TypeRules.hasDate(to) || to.kind() == Kind.TIME)) {
            return new TimeConversion(from, to, lenient);
        }
        throw new SluiceException(ErrorCode.INVALID_QUERY, "Cannot cast " + value + " from " + from + " to " + to);
    }

    private static boolean isNumberOrBoolean(DataType type) {
        return type.isNumeric() || type.kind() == Kind.BOOLEAN;
    }
}
