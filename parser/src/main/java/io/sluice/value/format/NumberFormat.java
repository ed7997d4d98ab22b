package io.sluice.value.format;

import static io.sluice.value.text.Digits.INT_DIGITS;
import static io.sluice.value.text.Digits.LONG_DIGITS;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.scan.Fields;
import io.sluice.value.number.Currencies;
import io.sluice.value.number.DoubleColumnParser;
import io.sluice.value.number.ExactColumnParser;
import io.sluice.value.number.NumberScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The format of a column of integers, decimals or doubles.
 *
 * @param own the type that each value has to fit. It is narrower than {@code type} if other files widen the column.
 * @param mark the decimal mark, or {@link Spellings#NO_MARK} if no value may have a point or comma
 * @param traits the {@link NumberScanner} traits that a value may have
 * @param unit the currency sign that every value has, or {@link #ANY_UNIT}
 */
public record NumberFormat(Spellings spellings, DataType type, DataType own, char mark, int traits, int unit)
        implements LongColumnFormat {
    /** The unit of a declared format, which accepts any currency sign and any value that its type holds exactly. */
    static final int ANY_UNIT = -1;

    public static NumberFormat declared(Spellings spellings, DataType type, char mark) {
        int refused = mark == Spellings.NO_MARK ? NumberScanner.FRACTION | NumberScanner.MARK_GROUPS : 0;
        return new NumberFormat(spellings, type, type, mark, ~refused, ANY_UNIT);
    }

    public NumberFormat widenedTo(DataType wider) {
        int refused = wider.isExact() || !own.isExact() ? 0 : NumberScanner.LOSSY | NumberScanner.INEXACT;
        return new NumberFormat(spellings, wider, own, mark, traits & ~refused, unit);
    }

    @Override
    public String description() {
        List<String> parts = new ArrayList<>();
        if (mark == ',') {
            parts.add("decimal comma");
        }
        if (unit != ANY_UNIT && (traits & (NumberScanner.MARK_GROUPS | NumberScanner.SPACE_GROUPS)) != 0) {
            parts.add("grouped digits");
        }
        if (unit > NumberScanner.NO_UNIT) {
            parts.add("amounts in " + Currencies.name(unit));
        }
        return parts.isEmpty() ? "plain" : String.join(", ", parts);
    }

    @Override
    public boolean readUsual(Fields fields, long[] values) {
        if (unit > NumberScanner.NO_UNIT || (!type.isExact() && (own.isExact() || mark == Spellings.NO_MARK))) {
            return noneUsual(fields, values);
        }
        if (!type.isExact()) {
            return new DoubleColumnParser(fields, (byte) mark).parse(values);
        }
        int mostWholeDigits = Math.min(LONG_DIGITS - type.scale(), mostWholeDigits());
        int mostScale = mark == Spellings.NO_MARK ? 0 : own.scale();
        return new ExactColumnParser(fields, (byte) mark, mostWholeDigits, mostScale, type.scale()).parse(values);
    }

    @Override
    public Reader newReader() {
        NumberScanner number = new NumberScanner();
        char scannedMark = mark == Spellings.NO_MARK ? '.' : mark;
        return new Reader() {
            @Override
            public boolean read(byte[] bytes, int from, int to, LongVector target, int row) {
                return number.scan(bytes, from, to, scannedMark) && takes(number) && number.store(target, row, false);
            }

            @Override
            public @Nullable Reader forShape(byte[] bytes, int from, int to) {
                return fitsWithAnyDigits(number) ? new NumberShape(bytes, from, to, number, type.scale()) : null;
            }
        };
    }

    @Override
    public TextCause.@Nullable Reason ambiguity(Fields fields, int field) {
        NumberScanner number = new NumberScanner();
        boolean either = mark == Spellings.NO_MARK
                && number.scan(fields.bytes(), fields.start(field), fields.end(field), '.')
                && number.scan(fields.bytes(), fields.start(field), fields.end(field), ',')
                && number.has(NumberScanner.FRACTION | NumberScanner.MARK_GROUPS);
        return either ? TextCause.Reason.UNDECIDED_DECIMAL_SEPARATOR : null;
    }

    private boolean fitsWithAnyDigits(NumberScanner number) {
        return type.isExact()
                && !number.has(NumberScanner.EXPONENT)
                && number.wholeDigits + number.scale <= LONG_DIGITS
                && number.wholeDigits <= mostWholeDigits()
                && number.scale <= own.scale()
                && type.scale() - number.scale <= LONG_DIGITS;
    }

    private boolean takes(NumberScanner number) {
        if ((number.traits & ~traits) != 0) {
            return false;
        }
        if (unit == ANY_UNIT) {
            return number.unit != '%';
        }
        return number.unit == unit
                && (!own.isExact()
                        || (number.scale <= own.scale()
                                && (own.precision() == 0 || number.magnitude() <= own.precision() - own.scale())));
    }

    /** How many digits before the mark are sure to fit both types. */
    private int mostWholeDigits() {
        return switch (own.kind()) {
            case INTEGER -> INT_DIGITS;
            case DECIMAL -> own.precision() - own.scale();
            default -> LONG_DIGITS;
        };
    }
}
