package io.sluice.value;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.value.IsoTimes.FRACTION_DIGITS;
import static io.sluice.value.PlainNumbers.OTHER;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;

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

    private static final long HALF_DAY = MICROS_PER_DAY / 2;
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
        startsLikeTimestamp = false;
        text.over(bytes, from, to);
        int leadingDigits = text.digitCount();
        if (text.at + leadingDigits == text.end) {
            return false;
        }
        if (leadingDigits > 0 && bytes[text.at + leadingDigits] == ':') {
            traits |= TIME;
            return takeTime() && text.isEmpty();
        }
        if (!takeDate() || (dayFirst == OTHER && monthFirst == OTHER)) {
            return false;
        }
        if (dayFirst != monthFirst) {
            traits |= NEEDS_ORDER
                    | (monthFirst == OTHER ? ONLY_DAY_FIRST : 0)
                    | (dayFirst == OTHER ? ONLY_MONTH_FIRST : 0);
        }
        if (text.isEmpty()) {
            traits |= DATE;
            return true;
        }
        text.skip(',');
        boolean spaced = text.skipSpaces();
        startsLikeTimestamp = spaced && text.digitCount() > 0;
        // Web servers log 05/Jan/2024:10:00:00.
        if (!(spaced || text.skip('T') || text.skip('t') || text.skip(':')) || !takeTime()) {
            return false;
        }
        traits |= text.isEmpty() ? TIMESTAMP : INSTANT;
        return text.isEmpty() || takeOffset();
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
                int month = spellings.names().takeMonth(text);
                skipGap();
                int day = takeDay();
                return skipGap() && setDate(takeYear(), month, day);
            }
        }
        return text.digitCount() == 4 ? takeYearFirst() : takeYearLast();
    }

    private boolean takeYearFirst() {
        int year = text.takeDigits(4);
        int mark = text.first();
        if (!isDateMark(mark)) {
            return text.skipAny(YEAR_SIGNS) && setDate(year, takeBefore(MONTH_SIGNS), takeBefore(DAY_SIGNS));
        }
        text.dropFirst();
        // 2021.3.1 is a version; Hungarians and Koreans write 2021. 3. 1.
        boolean spaced = mark == '.' && text.skipSpaces();
        int fewest = mark == '.' && !spaced ? 2 : 1;
        int month = text.digitCount() == 0 ? spellings.names().takeMonth(text) : text.number(fewest, 2);
        if (!text.skip((char) mark) || (spaced && !text.skipSpaces())) {
            return false;
        }
        int day = text.number(fewest, 2);
        if (mark == '.') {
            text.skip('.');
        }
        return setDate(year, month, day);
    }

    private int takeBefore(byte[][] signs) {
        text.skipSpaces();
        int number = text.number(1, 2);
        return text.skipAny(signs) ? number : -1;
    }

    private boolean takeYearLast() {
        int start = text.at;
        int first = takeDay();
        int mark = text.first();
        skipGap();
        if (text.digitCount() == 0) {
            int month = spellings.names().takeMonth(text);
            skipGap();
            return setDate(takeYear(), month, first);
        }
        int second = text.number(1, 2);
        if (!isDateMark(mark) || !text.skip((char) mark)) {
            return false;
        }
        boolean spaced = mark == '.' && text.skipSpaces();
        boolean shortYear = text.digitCount() == 2;
        boolean padded = !spaced && text.at - start == "dd.MM.".length();
        // 1.2.13 is a version, and 3-1-10 a code.
        if (shortYear && mark != '/' && !padded) {
            return false;
        }
        int year = takeYear();
        if (shortYear && padded && IsoTimes.epochDay(2000 + first, second, year % 100) != OTHER) {
            firstOfShortDate = first;
            lastOfShortDate = year % 100;
        }
        dayFirst = IsoTimes.epochDay(year, second, first);
        monthFirst = IsoTimes.epochDay(year, first, second);
        return true;
    }

    private int takeDay() {
        int day = text.number(1, 2);
        if (text.first() >= 'A') {
            text.skipAny(ORDINALS);
        }
        return day;
    }

    private int takeYear() {
        if (text.digitCount() == 2) {
            return FIRST_SHORT_YEAR + Math.floorMod(text.takeDigits(2) - FIRST_SHORT_YEAR, 100);
        }
        return text.number(4, 4);
    }

    private boolean setDate(int year, int month, int day) {
        dayFirst = IsoTimes.epochDay(year, month, day);
        monthFirst = dayFirst;
        return true;
    }

    private boolean skipGap() {
        boolean marked = isDateMark(text.first()) || text.first() == ',';
        if (marked) {
            text.dropFirst();
        }
        return text.skipSpaces() || marked;
    }

    private static boolean isDateMark(int character) {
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
        int hour = text.number(1, 2);
        int minute = text.skip(':') ? text.number(2, 2) : -1;
        boolean hasSeconds = text.skip(':');
        microOfDay = IsoTimes.microOfDay(hour, minute, hasSeconds ? text.number(2, 2) : 0);
        if (microOfDay == OTHER || (hasSeconds && (text.skip('.') || text.skip(',')) && !takeFraction())) {
            return false;
        }
        text.skipSpaces();
        boolean afternoon = text.skipAny(PM);
        if (afternoon || text.skipAny(AM)) {
            microOfDay = microOfDay % HALF_DAY + (afternoon ? HALF_DAY : 0);
            text.skipSpaces();
            return hour >= 1 && hour <= 12;
        }
        return true;
    }

    private boolean takeFraction() {
        int count = text.digitCount();
        int kept = Math.min(count, FRACTION_DIGITS);
        microOfDay += text.takeDigits(kept) * PlainNumbers.powerOfTen(FRACTION_DIGITS - kept);
        for (int i = kept; i < count; i++) {
            traits |= text.takeDigits(1) == 0 ? 0 : TOO_FINE;
        }
        return count > 0;
    }

    private boolean takeOffset() {
        boolean named = text.skipAny(UTC);
        if (text.isEmpty()) {
            return true;
        }
        byte sign = text.bytes[text.at++];
        int count = text.digitCount();
        int hours = count == 4 ? text.takeDigits(2) : text.number(named ? 1 : 2, 2);
        offset = IsoTimes.offset(sign, hours, count == 4 || text.skip(':') ? text.number(2, 2) : 0);
        return offset != OTHER && text.isEmpty();
    }
}
