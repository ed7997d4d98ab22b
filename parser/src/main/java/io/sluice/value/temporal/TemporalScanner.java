package io.sluice.value.temporal;

import static io.sluice.column.Values.FRACTION_DIGITS;
import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.value.temporal.TemporalShape.DAY;
import static io.sluice.value.temporal.TemporalShape.FRACTION;
import static io.sluice.value.temporal.TemporalShape.HOUR;
import static io.sluice.value.temporal.TemporalShape.MINUTE;
import static io.sluice.value.temporal.TemporalShape.MONTH;
import static io.sluice.value.temporal.TemporalShape.OFFSET_HOURS;
import static io.sluice.value.temporal.TemporalShape.OFFSET_MINUTES;
import static io.sluice.value.temporal.TemporalShape.SECOND;
import static io.sluice.value.temporal.TemporalShape.YEAR;
import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.value.temporal.TemporalShape.Clock;
import io.sluice.value.temporal.TemporalSyntax.Likeness;
import io.sluice.value.text.Digits;
import io.sluice.value.text.TextCursor;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * Parses a date, a time or both in any supported spelling, and holds the result until the next scan. This class defines
 * what counts as a date or time; the fast parsers handle a subset.
 */
public final class TemporalScanner {
    // The traits: bit flags that say how a value was written. Each value has exactly one of the first four.
    public static final int DATE = 1;
    public static final int TIME = 1 << 1;
    public static final int TIMESTAMP = 1 << 2;
    public static final int INSTANT = 1 << 3;
    /** The value depends on whether the day or the month comes first. */
    public static final int NEEDS_ORDER = 1 << 4;

    public static final int ONLY_DAY_FIRST = 1 << 5;
    public static final int ONLY_MONTH_FIRST = 1 << 6;
    /** Has digits past the microsecond. */
    public static final int TOO_FINE = 1 << 7;

    /** Two-digit years stand for the hundred years that start with this one. */
    static final int FIRST_SHORT_YEAR = 1969;

    public int traits;
    /** The first and last part of a date such as 24/01/05 that could also start with its year; else 0. */
    public int firstOfShortDate;

    public int lastOfShortDate;

    /** After a failed scan, whether the text looks like a date anyway, and which part was not understood. */
    public Likeness likeness = Likeness.NONE;

    private final TemporalOptions options;
    private final TextCursor text = new TextCursor();
    private final TemporalSyntax syntax;
    /** The epoch day under each order, or {@link Digits#UNPARSED}. */
    private long dayFirst;

    private long monthFirst;
    private long microOfDay;
    private long offset;

    public TemporalScanner(TemporalOptions options) {
        this.options = options;
        syntax = new TemporalSyntax(options.names());
    }

    /** Whether the bytes spell a date or time that exists. */
    public boolean scan(byte[] bytes, int from, int to) {
        TemporalPatterns patterns = options.patterns();
        if (patterns.areCommon()) {
            return scanCommon(bytes, from, to) || patterns.scan(text.over(bytes, from, to), this);
        }
        return patterns.scan(text.over(bytes, from, to), this) || scanCommon(bytes, from, to);
    }

    public boolean has(int anyOf) {
        return (traits & anyOf) != 0;
    }

    /**
     * Returns the value as a vector of that kind stores it, or {@link Digits#UNPARSED} if it is no date in that order.
     */
    public long value(DataType.Kind kind, DateOrder order) {
        long day = order == DateOrder.MONTH_FIRST ? monthFirst : dayFirst;
        if (day == UNPARSED || (order == DateOrder.UNKNOWN && has(NEEDS_ORDER))) {
            return UNPARSED;
        }
        return switch (kind) {
            case DATE -> day;
            case TIME -> microOfDay;
            case TIMESTAMP -> day * MICROS_PER_DAY + microOfDay;
            default -> day * MICROS_PER_DAY + microOfDay - offsetOn(day);
        };
    }

    /** The value's own offset, or else that of the zone of the settings. */
    private long offsetOn(long day) {
        ZoneId zone = options.zone();
        if (zone == null || has(INSTANT)) {
            return offset;
        }
        LocalDateTime local = LocalDate.ofEpochDay(day).atStartOfDay().plus(microOfDay, ChronoUnit.MICROS);
        return zone.getRules().getOffset(local).getTotalSeconds() * Values.MICROS_PER_SECOND;
    }

    public boolean isMidnight() {
        return microOfDay == 0;
    }

    /** Stores a result that does not depend on the order of day and month. */
    void set(int traits, long epochDay, long microOfDay, long offset) {
        this.traits = traits;
        firstOfShortDate = 0;
        this.dayFirst = epochDay;
        this.monthFirst = epochDay;
        this.microOfDay = microOfDay;
        this.offset = offset;
    }

    /** Scans as {@link #scan} does, but without the patterns of the settings. */
    public boolean scanCommon(byte[] bytes, int from, int to) {
        TemporalShape shape = syntax.shape;
        if (syntax.scan(bytes, from, to) && scan(shape, bytes, 0)) {
            if (shape.mayHaveYearFirst) {
                noteShortDate(shape.small(DAY, bytes, 0), shape.small(MONTH, bytes, 0), shape.small(YEAR, bytes, 0));
            }
            return true;
        }
        boolean noSuchDate =
                syntax.likeness == Likeness.UNKNOWN_TIME && shape.width(YEAR) > 0 && !readDate(shape, bytes, 0);
        likeness = noSuchDate ? Likeness.NONE : syntax.likeness;
        shape.kind = 0;
        return false;
    }

    private void noteShortDate(int first, int month, int last) {
        if (IsoTimes.epochDay(2000 + first, month, last) != UNPARSED) {
            firstOfShortDate = first;
            lastOfShortDate = last;
        }
    }

    /**
     * Returns the shape of the field just scanned, which starts at offset {@code field}, or null if a pattern read it.
     */
    public @Nullable TemporalShape shape(int field, DateOrder order) {
        return options.patterns().areCommon() && syntax.shape.kind != 0 ? syntax.shape.within(field, order) : null;
    }

    /** Reads a field whose shape is already known, with the same result as {@link #scanCommon}. */
    public boolean scan(TemporalShape known, byte[] bytes, int field) {
        set(known.kind, 0, 0, 0);
        return (has(TIME) || readDate(known, bytes, field))
                && (has(DATE) || readTime(known, bytes, field))
                && (!has(INSTANT) || readOffset(known, bytes, field));
    }

    private boolean readDate(TemporalShape shape, byte[] bytes, int field) {
        int year = (int) Digits.digits(bytes, field + shape.place(YEAR), shape.width(YEAR));
        year = shape.width(YEAR) == 2 ? fullYear(year) : year;
        int month = shape.namedMonth + shape.small(MONTH, bytes, field);
        int day = shape.small(DAY, bytes, field);
        dayFirst = IsoTimes.epochDay(year, month, day);
        monthFirst = shape.mayHaveMonthFirst ? IsoTimes.epochDay(year, day, month) : dayFirst;
        if (dayFirst != monthFirst) {
            traits |= NEEDS_ORDER
                    | (monthFirst == UNPARSED ? ONLY_DAY_FIRST : 0)
                    | (dayFirst == UNPARSED ? ONLY_MONTH_FIRST : 0);
        }
        return dayFirst != UNPARSED || monthFirst != UNPARSED;
    }

    static int fullYear(int twoDigits) {
        return FIRST_SHORT_YEAR + (twoDigits + 100 - FIRST_SHORT_YEAR % 100) % 100;
    }

    private boolean readTime(TemporalShape shape, byte[] bytes, int field) {
        microOfDay = IsoTimes.microOfDay(
                shape.small(HOUR, bytes, field), shape.small(MINUTE, bytes, field), shape.small(SECOND, bytes, field));
        if (shape.clock != Clock.FULL_DAY) {
            microOfDay = IsoTimes.inHalfOfDay(microOfDay, shape.clock == Clock.AFTERNOON ? 1 : 0);
        }
        if (microOfDay == UNPARSED || shape.width(FRACTION) == 0) {
            return microOfDay != UNPARSED;
        }
        int start = field + shape.place(FRACTION);
        int kept = Math.min(shape.width(FRACTION), FRACTION_DIGITS);
        microOfDay += Digits.digits(bytes, start, kept) * Digits.powerOfTen(FRACTION_DIGITS - kept);
        for (int digit = kept; digit < shape.width(FRACTION); digit++) {
            traits |= bytes[start + digit] == '0' ? 0 : TOO_FINE;
        }
        return true;
    }

    private boolean readOffset(TemporalShape shape, byte[] bytes, int field) {
        offset = IsoTimes.offset(
                shape.offsetSign, shape.small(OFFSET_HOURS, bytes, field), shape.small(OFFSET_MINUTES, bytes, field));
        return offset != UNPARSED;
    }
}
