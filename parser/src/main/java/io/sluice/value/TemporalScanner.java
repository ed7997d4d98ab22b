package io.sluice.value;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.value.IsoTimes.FRACTION_DIGITS;
import static io.sluice.value.PlainNumbers.OTHER;
import static io.sluice.value.TemporalShape.DAY;
import static io.sluice.value.TemporalShape.FRACTION;
import static io.sluice.value.TemporalShape.HOUR;
import static io.sluice.value.TemporalShape.MINUTE;
import static io.sluice.value.TemporalShape.MONTH;
import static io.sluice.value.TemporalShape.OFFSET_HOURS;
import static io.sluice.value.TemporalShape.OFFSET_MINUTES;
import static io.sluice.value.TemporalShape.SECOND;
import static io.sluice.value.TemporalShape.YEAR;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.value.TemporalShape.Clock;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Takes any common spelling of a date, a time or both apart, and holds the result until the next one. */
final class TemporalScanner {
    // The traits of a spelling. It has exactly one of the first four.
    static final int DATE = 1;
    static final int TIME = 1 << 1;
    static final int TIMESTAMP = 1 << 2;
    static final int INSTANT = 1 << 3;
    /** Means one date if the day is first, and another or none if the month is. */
    static final int NEEDS_ORDER = 1 << 4;

    static final int ONLY_DAY_FIRST = 1 << 5;
    static final int ONLY_MONTH_FIRST = 1 << 6;
    /** Has digits past the microsecond. */
    static final int TOO_FINE = 1 << 7;

    /** Two-digit years run from this one. */
    static final int FIRST_SHORT_YEAR = 1969;

    private static final byte[][] AM = {Cursor.word("am"), Cursor.word("a.m.")};
    private static final byte[][] PM = {Cursor.word("pm"), Cursor.word("p.m.")};
    private static final byte[][] UTC = {Cursor.word("z"), Cursor.word("utc"), Cursor.word("gmt")};
    private static final byte[][] YEAR_SIGNS = {Cursor.word("年"), Cursor.word("년")};
    private static final byte[][] MONTH_SIGNS = {Cursor.word("月"), Cursor.word("월")};
    private static final byte[][] DAY_SIGNS = {Cursor.word("日"), Cursor.word("일")};
    private static final byte[][] ORDINALS = {Cursor.word("st"), Cursor.word("nd"), Cursor.word("rd"), Cursor.word("th")
    };

    int traits;
    /** The first and last part of a date such as 24/01/05 that could also start with its year; else 0. */
    int firstOfShortDate;

    int lastOfShortDate;
    /** Whether a date came first, with a space and a digit after it, even if the scan then failed. */
    boolean startsLikeTimestamp;

    private final Spellings spellings;
    private final Cursor text = new Cursor();
    private final TemporalShape shape = new TemporalShape();
    /** The epoch day under each order, or {@link PlainNumbers#OTHER}. */
    private long dayFirst;

    private long monthFirst;
    private long microOfDay;
    private long offset;

    TemporalScanner(Spellings spellings) {
        this.spellings = spellings;
    }

    /** Whether the bytes spell a date or time that exists. */
    boolean scan(byte[] bytes, int from, int to) {
        TemporalPatterns patterns = spellings.patterns();
        if (patterns.areCommon()) {
            return scanCommon(bytes, from, to) || patterns.scan(text.over(bytes, from, to), this);
        }
        return patterns.scan(text.over(bytes, from, to), this) || scanCommon(bytes, from, to);
    }

    boolean has(int anyOf) {
        return (traits & anyOf) != 0;
    }

    /** The value as a vector of that kind holds it, or {@link PlainNumbers#OTHER} if that order gives none. */
    long value(DataType.Kind kind, DateOrder order) {
        long day = order == DateOrder.MONTH_FIRST ? monthFirst : dayFirst;
        if (day == OTHER || (order == DateOrder.UNKNOWN && has(NEEDS_ORDER))) {
            return OTHER;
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
        ZoneId zone = spellings.zone();
        if (zone == null || has(INSTANT)) {
            return offset;
        }
        LocalDateTime local = LocalDate.ofEpochDay(day).atStartOfDay().plus(microOfDay, ChronoUnit.MICROS);
        return zone.getRules().getOffset(local).getTotalSeconds() * Values.MICROS_PER_SECOND;
    }

    boolean isMidnight() {
        return microOfDay == 0;
    }

    /** Holds a value that needs no order. */
    void set(int traits, long epochDay, long microOfDay, long offset) {
        this.traits = traits;
        firstOfShortDate = 0;
        this.dayFirst = epochDay;
        this.monthFirst = epochDay;
        this.microOfDay = microOfDay;
        this.offset = offset;
    }

    /** As {@link #scan}, without the patterns of the settings. */
    boolean scanCommon(byte[] bytes, int from, int to) {
        set(0, 0, 0, 0);
        shape.clear();
        startsLikeTimestamp = false;
        text.over(bytes, from, to);
        int leadingDigits = text.digitCount();
        if (text.at + leadingDigits == text.end) {
            return false;
        }
        if (leadingDigits > 0 && bytes[text.at + leadingDigits] == ':') {
            return takeTime() && readTime(shape, bytes, 0) && endsAs(TIME);
        }
        if (!takeDate() || !readDate(shape, bytes, 0)) {
            return false;
        }
        if (endsAs(DATE)) {
            return true;
        }
        text.skip(',');
        boolean spaced = text.skipSpaces();
        startsLikeTimestamp = spaced && text.digitCount() > 0;
        // Web servers log 05/Jan/2024:10:00:00.
        return (spaced || text.skip('T') || text.skip('t') || text.skip(':'))
                && takeTime()
                && readTime(shape, bytes, 0)
                && (endsAs(TIMESTAMP) || (takeOffset() && readOffset(shape, bytes, 0) && endsAs(INSTANT)));
    }

    /** The shape of the field that was just scanned and starts there, or null if a pattern has read it. */
    @Nullable
    TemporalShape shape(int field, DateOrder order) {
        return spellings.patterns().areCommon() && shape.kind != 0 ? shape.within(field, order) : null;
    }

    /** As {@link #scanCommon}, for a field that is known to have a shape. */
    boolean scan(TemporalShape known, byte[] bytes, int field) {
        set(known.kind, 0, 0, 0);
        return (has(TIME) || readDate(known, bytes, field))
                && (has(DATE) || readTime(known, bytes, field))
                && (!has(INSTANT) || readOffset(known, bytes, field));
    }

    private boolean endsAs(int kind) {
        shape.kind = text.isEmpty() ? kind : 0;
        traits |= shape.kind;
        return text.isEmpty();
    }

    private boolean readDate(TemporalShape shape, byte[] bytes, int field) {
        int year = (int) PlainNumbers.digits(bytes, field + shape.place(YEAR), shape.width(YEAR));
        year = shape.width(YEAR) == 2 ? fullYear(year) : year;
        int month = shape.namedMonth + shape.small(MONTH, bytes, field);
        int day = shape.small(DAY, bytes, field);
        dayFirst = IsoTimes.epochDay(year, month, day);
        monthFirst = shape.mayHaveMonthFirst ? IsoTimes.epochDay(year, day, month) : dayFirst;
        if (dayFirst != monthFirst) {
            traits |= NEEDS_ORDER
                    | (monthFirst == OTHER ? ONLY_DAY_FIRST : 0)
                    | (dayFirst == OTHER ? ONLY_MONTH_FIRST : 0);
        }
        return dayFirst != OTHER || monthFirst != OTHER;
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
        if (microOfDay == OTHER || shape.width(FRACTION) == 0) {
            return microOfDay != OTHER;
        }
        int start = field + shape.place(FRACTION);
        int kept = Math.min(shape.width(FRACTION), FRACTION_DIGITS);
        microOfDay += PlainNumbers.digits(bytes, start, kept) * PlainNumbers.powerOfTen(FRACTION_DIGITS - kept);
        for (int digit = kept; digit < shape.width(FRACTION); digit++) {
            traits |= bytes[start + digit] == '0' ? 0 : TOO_FINE;
        }
        return true;
    }

    private boolean readOffset(TemporalShape shape, byte[] bytes, int field) {
        offset = IsoTimes.offset(
                shape.offsetSign, shape.small(OFFSET_HOURS, bytes, field), shape.small(OFFSET_MINUTES, bytes, field));
        return offset != OTHER;
    }

    private boolean takeDate() {
        if (text.digitCount() == 0) {
            if (!mayStartWithName()) {
                return false;
            }
            if (spellings.names().skipWeekday(text)) {
                skipGap();
            }
            if (text.digitCount() == 0) {
                return takeMonthName() && takeDay() && skipGap() && takeYear();
            }
        }
        return text.digitCount() == 4 ? takeYearFirst() : takeYearLast();
    }

    private boolean takeYearFirst() {
        shape.take(YEAR, text, 4);
        int mark = text.first();
        if (!isDateMark(mark)) {
            return text.skipAny(YEAR_SIGNS) && takeBefore(MONTH, MONTH_SIGNS) && takeBefore(DAY, DAY_SIGNS);
        }
        text.dropFirst();
        // 2021.3.1 is a version; Hungarians and Koreans write 2021. 3. 1.
        boolean spaced = mark == '.' && text.skipSpaces();
        int fewest = mark == '.' && !spaced ? 2 : 1;
        boolean complete = (text.digitCount() == 0 ? takeName() : shape.take(MONTH, text, fewest, 2))
                && text.skip((char) mark)
                && (!spaced || text.skipSpaces())
                && shape.take(DAY, text, fewest, 2);
        if (mark == '.') {
            text.skip('.');
        }
        return complete;
    }

    private boolean takeBefore(int number, byte[][] signs) {
        text.skipSpaces();
        return shape.take(number, text, 1, 2) && text.skipAny(signs);
    }

    private boolean takeYearLast() {
        int start = text.at;
        if (!takeDay()) {
            return false;
        }
        int mark = text.first();
        skipGap();
        if (text.digitCount() == 0) {
            return takeMonthName() && takeYear();
        }
        if (!shape.take(MONTH, text, 1, 2) || !isDateMark(mark) || !text.skip((char) mark)) {
            return false;
        }
        boolean spaced = mark == '.' && text.skipSpaces();
        boolean shortYear = text.digitCount() == 2;
        boolean padded = !spaced && text.at - start == "dd.MM.".length();
        // 1.2.13 is a version, and 3-1-10 a code.
        if ((shortYear && mark != '/' && !padded) || !takeYear()) {
            return false;
        }
        if (shortYear && padded) {
            noteShortDate(shape.small(DAY, text.bytes, 0), shape.small(YEAR, text.bytes, 0));
        }
        shape.mayHaveMonthFirst = true;
        return true;
    }

    private void noteShortDate(int first, int last) {
        if (IsoTimes.epochDay(2000 + first, shape.small(MONTH, text.bytes, 0), last) != OTHER) {
            firstOfShortDate = first;
            lastOfShortDate = last;
        }
    }

    private boolean takeName() {
        shape.namedMonth = spellings.names().takeMonth(text);
        return shape.namedMonth > 0;
    }

    /** And the gap after it. */
    private boolean takeMonthName() {
        boolean named = takeName();
        skipGap();
        return named;
    }

    private boolean takeDay() {
        boolean found = shape.take(DAY, text, 1, 2);
        if (text.first() >= 'A') {
            text.skipAny(ORDINALS);
        }
        return found;
    }

    private boolean takeYear() {
        return shape.take(YEAR, text, 2, 2) || shape.take(YEAR, text, 4, 4);
    }

    private boolean skipGap() {
        boolean marked = isDateMark(text.first()) || text.first() == ',';
        if (marked) {
            text.dropFirst();
        }
        return text.skipSpaces() || marked;
    }

    static boolean isDateMark(int character) {
        return character == '-' || character == '/' || character == '.';
    }

    /** Turns most text and most codes away before any name is compared. */
    private boolean mayStartWithName() {
        int limit = Math.min(text.end, text.at + 32);
        int at = text.at;
        while (at < limit && !PlainNumbers.isDigit(text.bytes[at])) {
            at++;
        }
        return at < limit && at - text.at > 2 && PlainNumbers.endOfDigits(text.bytes, at, text.end) - at <= 2;
    }

    private boolean takeTime() {
        if (!shape.take(HOUR, text, 1, 2) || !text.skip(':') || !shape.take(MINUTE, text, 2, 2)) {
            return false;
        }
        if (text.skip(':') && !takeSeconds()) {
            return false;
        }
        text.skipSpaces();
        shape.clock = text.skipAny(PM) ? Clock.AFTERNOON : text.skipAny(AM) ? Clock.MORNING : Clock.FULL_DAY;
        text.skipSpaces();
        return true;
    }

    private boolean takeSeconds() {
        return shape.take(SECOND, text, 2, 2)
                && (!(text.skip('.') || text.skip(',')) || shape.take(FRACTION, text, 1, Integer.MAX_VALUE));
    }

    private boolean takeOffset() {
        boolean named = text.skipAny(UTC);
        shape.offsetSign = '+';
        if (text.isEmpty()) {
            return true;
        }
        shape.offsetSign = text.bytes[text.at++];
        if (text.digitCount() == 4) {
            return shape.take(OFFSET_HOURS, text, 2) && shape.take(OFFSET_MINUTES, text, 2);
        }
        return shape.take(OFFSET_HOURS, text, named ? 1 : 2, 2)
                && (!text.skip(':') || shape.take(OFFSET_MINUTES, text, 2, 2));
    }
}
