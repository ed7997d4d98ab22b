package io.sluice.value.format;

import static io.sluice.value.temporal.TemporalScanner.DATE;
import static io.sluice.value.temporal.TemporalScanner.INSTANT;
import static io.sluice.value.temporal.TemporalScanner.TIME;
import static io.sluice.value.temporal.TemporalScanner.TIMESTAMP;
import static io.sluice.value.temporal.TemporalScanner.TOO_FINE;
import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.scan.Fields;
import io.sluice.value.temporal.DateOrder;
import io.sluice.value.temporal.TemporalColumnParser;
import io.sluice.value.temporal.TemporalScanner;
import io.sluice.value.temporal.TemporalShape;
import org.jspecify.annotations.Nullable;

/**
 * The format of a column of dates, times or timestamps.
 *
 * @param own the type that each value has to fit. It differs from {@code type} if other files widen the column, or a
 *     setting gives its timestamps a zone.
 */
public record TemporalFormat(Spellings spellings, DataType type, DataType own, DateOrder order, boolean declared)
        implements LongColumnFormat {
    public TemporalFormat widenedTo(DataType wider) {
        return new TemporalFormat(spellings, wider, own, order, declared);
    }

    @Override
    public String description() {
        boolean common = spellings.patterns().areCommon();
        return switch (order) {
            case DAY_FIRST -> common ? "day first" : "by pattern, or day first";
            case MONTH_FIRST -> common ? "month first" : "by pattern, or month first";
            case UNKNOWN ->
                !common ? "by pattern" : own.kind() == DataType.Kind.TIME ? "plain" : "year first or month by name";
        };
    }

    @Override
    public boolean readUsual(Fields fields, long[] values) {
        DataType.Kind kind = type.kind();
        if (kind != own.kind() || !spellings.patterns().areCommon()) {
            return noneUsual(fields, values);
        }
        return new TemporalColumnParser(fields, kind, order).parse(values);
    }

    @Override
    public Reader newReader() {
        TemporalScanner scanner = new TemporalScanner(spellings.temporal());
        return new Reader() {
            @Override
            public boolean read(byte[] bytes, int from, int to, LongVector target, int row) {
                return scanner.scan(bytes, from, to) && store(scanner, target, row);
            }

            @Override
            public @Nullable Reader forShape(byte[] sample, int start, int end) {
                TemporalShape shape = scanner.shape(start, order);
                return shape == null
                        ? null
                        : (bytes, from, _, target, row) ->
                                scanner.scan(shape, bytes, from) && store(scanner, target, row);
            }
        };
    }

    @Override
    public TextCause.@Nullable Reason ambiguity(Fields fields, int field) {
        TemporalScanner scanner = new TemporalScanner(spellings.temporal());
        boolean either = order == DateOrder.UNKNOWN
                && scanner.scan(fields.bytes(), fields.start(field), fields.end(field))
                && scanner.has(TemporalScanner.NEEDS_ORDER);
        return either ? TextCause.Reason.UNDECIDED_DATE_ORDER : null;
    }

    private boolean store(TemporalScanner scanner, LongVector target, int row) {
        long value = takes(scanner) ? scanner.value(type.kind(), order) : UNPARSED;
        target.set(row, value);
        return value != UNPARSED;
    }

    private boolean takes(TemporalScanner value) {
        // A declared type drops digits past the microsecond, but an inferred type must lose nothing.
        if (value.has(TOO_FINE) && !declared) {
            return false;
        }
        return switch (own.kind()) {
            case DATE -> value.has(DATE) || (declared && value.has(TIMESTAMP) && value.isMidnight());
            case TIME -> value.has(TIME);
            case TIMESTAMP -> value.has(DATE | TIMESTAMP);
            default -> declared ? !value.has(TIME) : value.has(INSTANT);
        };
    }
}
