package io.sluice.value.format;

import static io.sluice.value.text.Digits.INT_DIGITS;
import static io.sluice.value.text.Digits.LONG_DIGITS;
import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.value.number.NumberScanner;
import io.sluice.value.number.PlainDoubles;
import io.sluice.value.number.PlainNumbers;
import io.sluice.value.temporal.DateOrder;
import io.sluice.value.temporal.IsoTimes;
import io.sluice.value.temporal.TemporalOptions;
import io.sluice.value.temporal.TemporalScanner;
import io.sluice.value.text.TextCursor;

/** Parses the plain and ISO spellings of values, as a CAST from text does. The usual ones allocate nothing. */
public final class ValueParsers {
    private static final int ORNAMENTS =
            NumberScanner.MARK_GROUPS | NumberScanner.SPACE_GROUPS | NumberScanner.ACCOUNTING;

    private ValueParsers() {}

    /**
     * Sets a row to the value that {@code bytes[from..to)} of a padded buffer spell, in the target's type: any but
     * text and intervals. Spaces around the value are ignored. Digits past an integer's or a decimal's scale are
     * rounded half up, and those past a microsecond dropped. A timestamp may lack its time or its offset (then UTC).
     *
     * @return false, with the row's value undefined, if they spell no such value or it is out of the type's range
     */
    public static boolean parse(byte[] bytes, int from, int to, LongVector target, int row) {
        DataType type = target.type();
        long value = parsePlain(type, bytes, from, to);
        if (value == UNPARSED) {
            if (type.isNumeric()) {
                NumberScanner number = new NumberScanner();
                return number.scan(bytes, from, to, '.')
                        && !number.has(ORNAMENTS)
                        && number.unit == NumberScanner.NO_UNIT
                        && number.store(target, row, true);
            }
            value = type.kind() == DataType.Kind.BOOLEAN
                    ? BooleanFormat.parse(new TextCursor().over(bytes, from, to), true)
                    : parseTemporal(type.kind(), bytes, from, to);
        }
        target.set(row, value);
        return value != UNPARSED;
    }

    private static long parsePlain(DataType type, byte[] bytes, int from, int to) {
        int scale = type.scale();
        return switch (type.kind()) {
            case BOOLEAN -> BooleanFormat.parsePlain(bytes, from, to);
            case INTEGER -> PlainNumbers.integer(bytes, from, to, INT_DIGITS);
            case BIGINT -> PlainNumbers.integer(bytes, from, to, LONG_DIGITS);
            case DECIMAL ->
                PlainNumbers.fixedPoint(bytes, from, to, Math.min(type.precision(), LONG_DIGITS) - scale, scale);
            case DOUBLE -> PlainDoubles.parse(bytes, from, to);
            case DATE, TIME, TIMESTAMP, TIMESTAMP_WITH_TIME_ZONE -> IsoTimes.parse(type.kind(), bytes, from, to);
            case INTERVAL_MONTHS, INTERVAL_MICROS, VARCHAR -> throw new IllegalArgumentException(type.toString());
        };
    }

    private static long parseTemporal(DataType.Kind kind, byte[] bytes, int from, int to) {
        TemporalScanner scanner = new TemporalScanner(TemporalOptions.DEFAULT);
        int missing = kind == DataType.Kind.TIME ? TemporalScanner.DATE : TemporalScanner.TIME;
        return scanner.scanCommon(bytes, from, to) && !scanner.has(missing)
                ? scanner.value(kind, DateOrder.UNKNOWN)
                : UNPARSED;
    }
}
