package io.sluice.exec.expression.function;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.column.Values.MICROS_PER_SECOND;

import io.sluice.column.DataType;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.IntervalText;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.RowFunction;
import io.sluice.exec.expression.core.RowKernel;
import io.sluice.exec.expression.numeric.ArithmeticCalls;
import io.sluice.exec.expression.time.DatePart;
import io.sluice.exec.expression.time.EpochDays;
import io.sluice.exec.expression.time.Extraction;
import io.sluice.exec.expression.time.TimeArithmetic;
import io.sluice.exec.expression.time.TimeFields;
import io.sluice.exec.expression.time.TimeFormat;
import io.sluice.exec.expression.time.TimeReader;
import io.sluice.exec.expression.time.TimeWriter;
import io.sluice.exec.expression.time.TimeZones;
import io.sluice.exec.expression.time.Truncation;
import java.util.List;
import java.util.function.Function;

/** Functions of dates, times and timestamps. */
@SuppressWarnings("ImmutableEnumChecker")
public enum TimeFunction implements FunctionDefinition {
    EXTRACT("unit, value", "One field of a date, time, timestamp or interval.", "DATE_PART", "DATEPART"),
    YEAR("date", "The year."),
    QUARTER("date", "The quarter, from 1 to 4."),
    MONTH("date", "The month, from 1 to 12."),
    WEEK("date", "The ISO week, from 1 to 53.", "WEEKOFYEAR"),
    DAY("date", "The day of the month.", "DAYOFMONTH"),
    DAYOFYEAR("date", "The day of the year, from 1."),
    DAYOFWEEK("date", "From 1 for Sunday to 7, as JDBC defines it."),
    ISODOW("date", "From 1 for Monday to 7."),
    HOUR("time", "The hour, from 0 to 23."),
    MINUTE("time", "The minute."),
    SECOND("time", "The whole seconds."),
    EPOCH("value", "The seconds since 1970, or those of an interval."),
    DAYNAME("date", "The weekday's English name."),
    MONTHNAME("date", "The month's English name."),
    DATE_TRUNC("unit, value", "The start of the unit that holds the value, in the value's type.", "DATETRUNC"),
    DATE_CEIL("unit, value", "The value rounded up to the start of a unit."),
    DATE("value", "A timestamp or a text, cast to DATE."),
    LAST_DAY("date", "The last day of the month."),
    DATEADD(
            "unit, count, value",
            "That many units later; a day that the month lacks becomes its last.",
            "TIMESTAMPADD"),
    DATE_ADD("value, interval", "The same as value + interval."),
    DATE_SUB("value, interval", "The same as value - interval."),
    DATEDIFF(
            "unit, start, end",
            "How many boundaries of the unit are crossed: from 31 December to 1 January is one year.",
            "DATE_DIFF"),
    TIMESTAMPDIFF("unit, start, end", "How many whole units have passed."),
    MAKE_DATE("year, month, day", "The date of those fields."),
    MAKE_TIME("hour, minute, seconds", "The time of those fields."),
    MAKE_TIMESTAMP("year, month, day, hour, minute, seconds", "The timestamp of those fields."),
    TIMEZONE("zone, timestamp", "The same as timestamp AT TIME ZONE zone."),
    STRFTIME("value, format", "Writes a value in a format of % codes."),
    STRPTIME("text, format", "Reads a timestamp in a format of % codes."),
    TRY_STRPTIME("text, format", "As STRPTIME, but NULL for text that does not fit."),
    TO_CHAR("value, template", "Writes a value by a template such as 'YYYY-MM-DD'."),
    TO_DATE("text, template", "Reads a date by a template."),
    TO_TIMESTAMP("text_or_seconds[, template]", "Reads a timestamp by a template, or makes one of seconds since 1970.");

    private final Signature signature;

    TimeFunction(String parameters, String description, String... aliases) {
        signature = new Signature(parameters, description, List.of(aliases));
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public boolean isFallible() {
        return switch (this) {
            case EXTRACT, YEAR, QUARTER, MONTH, WEEK, DAY, DAYOFYEAR, ISODOW, HOUR, MINUTE, SECOND, EPOCH -> false;
            case DAYNAME, MONTHNAME -> false;
            default -> true;
        };
    }

    @Override
    public Expression build(CallArguments call) {
        return switch (this) {
            case EXTRACT -> Extraction.of(call.unit(0), call.momentOrInterval(1));
            case YEAR, QUARTER, MONTH, WEEK, DAY, DAYOFYEAR, ISODOW, HOUR, MINUTE, SECOND, EPOCH ->
                Extraction.of(DatePart.named(name()), call.momentOrInterval(0));
            case DAYOFWEEK ->
                ArithmeticCalls.apply(
                        Arithmetic.ADD, Extraction.of(DatePart.DOW, call.moment(0)), Constant.of(DataType.INTEGER, 1));
            case DAYNAME, MONTHNAME ->
                STRFTIME.write(call.date(0), Constant.of(DataType.VARCHAR, this == DAYNAME ? "%A" : "%B"));
            case DATE_TRUNC, DATE_CEIL ->
                Truncation.of(call.notationWithUnit(), call.unit(0), this == DATE_CEIL, call.moment(1));
            case DATE -> Casts.cast(call.any(0), DataType.DATE);
            case LAST_DAY ->
                call.byRow(
                        DataType.DATE,
                        row -> row.setLong(
                                TimeArithmetic.checked(EpochDays.lastDayOfMonth(row.getLong(0)), DataType.DATE)),
                        call.date(0));
            case DATEADD ->
                TimeArithmetic.add(call.notationWithUnit(), call.unit(0), call.wholeNumber(1), call.moment(2));
            case DATE_ADD, DATE_SUB ->
                ArithmeticCalls.apply(
                        this == DATE_ADD ? Arithmetic.ADD : Arithmetic.SUBTRACT, call.moment(0), distance(call.any(1)));
            case DATEDIFF ->
                TimeArithmetic.boundariesBetween(
                        call.notationWithUnit(), call.unit(0), List.of(call.moment(1), call.moment(2)));
            case TIMESTAMPDIFF ->
                TimeArithmetic.unitsBetween(
                        call.notationWithUnit(), call.unit(0), List.of(call.moment(1), call.moment(2)));
            case MAKE_DATE ->
                call.byRow(
                        DataType.DATE,
                        row -> row.setLong(TimeFields.date(row)),
                        call.integer(0),
                        call.integer(1),
                        call.integer(2));
            case MAKE_TIME ->
                call.byRow(
                        DataType.TIME,
                        row -> row.setLong(TimeFields.time(row, 0)),
                        call.integer(0),
                        call.integer(1),
                        call.real(2));
            case MAKE_TIMESTAMP ->
                call.byRow(
                        DataType.TIMESTAMP,
                        row -> row.setLong(
                                Math.addExact(TimeFields.date(row) * MICROS_PER_DAY, TimeFields.time(row, 3))),
                        List.of(
                                call.integer(0),
                                call.integer(1),
                                call.integer(2),
                                call.integer(3),
                                call.integer(4),
                                call.real(5)));
            case TIMEZONE -> TimeZones.convert(call.notation(), call.text(0), call.timestamp(1));
            case STRFTIME -> {
                // SQLite has the format first, and DuckDB takes both orders.
                int value = call.any(0).type().isText() && !call.any(1).type().isText() ? 1 : 0;
                yield write(call.moment(value), call.text(1 - value));
            }
            case STRPTIME, TRY_STRPTIME -> read(call, DataType.TIMESTAMP);
            case TO_CHAR -> write(call.moment(0), call.text(1));
            case TO_DATE -> read(call, DataType.DATE);
            case TO_TIMESTAMP ->
                call.count() == 2
                        ? read(call, DataType.TIMESTAMP)
                        : call.byRow(
                                DataType.TIMESTAMP_WITH_TIME_ZONE,
                                row -> row.setLong(TimeArithmetic.nearestLong(row.getDouble(0) * MICROS_PER_SECOND)),
                                call.real(0));
        };
    }

    /** Text is an interval if it spells one, and otherwise left to mean a number of days. */
    private static Expression distance(Expression given) {
        return given instanceof Constant constant
                        && constant.value() instanceof String text
                        && IntervalText.parse(text) != null
                ? Casts.cast(given, Casts.intervalFor(given))
                : given;
    }

    private TimeFormat format(String source) {
        return this == TO_CHAR || this == TO_DATE || this == TO_TIMESTAMP
                ? TimeFormat.ofTemplate(source)
                : TimeFormat.ofCodes(source);
    }

    private Expression write(Expression value, Expression format) {
        Function<String, TimeWriter> compiler = source -> new TimeWriter(format(source), value.type());
        RowFunction writer = row -> {
            byte[] text = row.compiled(1, compiler).write(row.getLong(0));
            row.append(text, 0, text.length);
            row.setAppended();
        };
        return KernelCall.strict(
                CallNotation.function(name()),
                DataType.VARCHAR,
                List.of(value, format),
                new RowKernel(writer, !RowKernel.compiles(format, compiler)));
    }

    private Expression read(CallArguments call, DataType type) {
        Function<String, TimeReader> compiler = source -> new TimeReader(format(source));
        boolean lenient = this == TRY_STRPTIME;
        return call.infallibleIf(lenient && RowKernel.compiles(call.text(1), compiler))
                .byRow(
                        type,
                        row -> row.setObject(row.compiled(1, compiler).read(row.getString(0), type, lenient)),
                        call.texts());
    }
}
