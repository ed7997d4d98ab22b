package io.sluice.value.temporal;

import static io.sluice.value.temporal.TemporalScanner.DATE;
import static io.sluice.value.temporal.TemporalScanner.INSTANT;
import static io.sluice.value.temporal.TemporalScanner.TIME;
import static io.sluice.value.temporal.TemporalScanner.TIMESTAMP;
import static io.sluice.value.temporal.TemporalShape.DAY;
import static io.sluice.value.temporal.TemporalShape.FRACTION;
import static io.sluice.value.temporal.TemporalShape.HOUR;
import static io.sluice.value.temporal.TemporalShape.MINUTE;
import static io.sluice.value.temporal.TemporalShape.MONTH;
import static io.sluice.value.temporal.TemporalShape.OFFSET_HOURS;
import static io.sluice.value.temporal.TemporalShape.OFFSET_MINUTES;
import static io.sluice.value.temporal.TemporalShape.SECOND;
import static io.sluice.value.temporal.TemporalShape.YEAR;

import io.sluice.value.temporal.TemporalShape.Clock;
import io.sluice.value.text.Digits;
import io.sluice.value.text.TextCursor;

/** Finds where the parts of a date, a time or both stand, in any common spelling. It does not check their values. */
public final class TemporalSyntax {
    /** The ways in which text can look like a date and yet not be understood. */
    public enum Likeness {
        NONE,
        /** The time or zone is not understood, as in {@code Jan 5, 2024 1:00 PM PST}. */
        UNKNOWN_TIME,
        /** The month's name is not known, as in {@code 25. Dez 2023}. */
        UNKNOWN_MONTH
    }

    private static final int LONGEST_MONTH_NAME = 24;

    private static final byte[][] UTC = {TextCursor.word("z"), TextCursor.word("utc"), TextCursor.word("gmt")};
    private static final byte[][] YEAR_SIGNS = {TextCursor.word("年"), TextCursor.word("년")};
    private static final byte[][] MONTH_SIGNS = {TextCursor.word("月"), TextCursor.word("월")};
    private static final byte[][] DAY_SIGNS = {TextCursor.word("日"), TextCursor.word("일")};
    private static final byte[][] ORDINALS = {
        TextCursor.word("st"), TextCursor.word("nd"), TextCursor.word("rd"), TextCursor.word("th")
    };
    private static final byte[][] AM = {
        TextCursor.word("am"), TextCursor.word("a.m."), TextCursor.word("a. m."), TextCursor.word("a.\u00A0m.")
    };
    private static final byte[][] PM = {
        TextCursor.word("pm"), TextCursor.word("p.m."), TextCursor.word("p. m."), TextCursor.word("p.\u00A0m.")
    };
    // Chinese, Japanese and Korean put these before the time.
    private static final byte[][] EARLY_AM = {TextCursor.word("上午"), TextCursor.word("午前"), TextCursor.word("오전")};
    private static final byte[][] EARLY_PM = {TextCursor.word("下午"), TextCursor.word("午後"), TextCursor.word("오후")};

    /** What the last scan has found. */
    final TemporalShape shape = new TemporalShape();

    /** After a failed scan, how close the text came to being a date. */
    Likeness likeness = Likeness.NONE;

    private final CalendarNames names;
    private final TextCursor text = new TextCursor();

    TemporalSyntax(CalendarNames names) {
        this.names = names;
    }

    boolean scan(byte[] bytes, int from, int to) {
        shape.clear();
        likeness = Likeness.NONE;
        text.over(bytes, from, to);
        int leadingDigits = text.digitCount();
        if (text.at + leadingDigits == text.end) {
            return false;
        }
        if (leadingDigits > 0 ? isTimeNext() : takeEarlyClock()) {
            return takeTime() && endsAs(TIME);
        }
        if (leadingDigits == 0) {
            if (!mayStartWithName()) {
                return false;
            }
            if (names.skipWeekday(text)) {
                skipGap();
            }
        }
        if (text.digitCount() == 0) {
            return takeMonthName()
                    && takeDay()
                    && skipGap()
                    && (isTimeNext() ? takeTimeAndYear() : takeYear() && takeRest());
        }
        return (text.digitCount() == 4 ? takeYearFirst() : takeYearLast()) && takeRest();
    }

    /** Consumes the time and offset that may follow a complete date. */
    private boolean takeRest() {
        if (endsAs(DATE)) {
            return true;
        }
        text.skip(',');
        boolean spaced = text.skipSpaces();
        takeEarlyClock();
        likeness = (spaced && text.digitCount() > 0) ? Likeness.UNKNOWN_TIME : Likeness.NONE;
        // Web servers log 05/Jan/2024:10:00:00.
        return (spaced || shape.clock != Clock.FULL_DAY || text.skip('T') || text.skip('t') || text.skip(':'))
                && takeTime()
                && (endsAs(TIMESTAMP) || (takeOffset() && endsAs(INSTANT)));
    }

    /** Consumes the end of a timestamp whose year comes last, as in {@code Thu Jan 25 10:00:00 UTC 2024}. */
    private boolean takeTimeAndYear() {
        likeness = Likeness.UNKNOWN_TIME;
        if (!takeTime() || text.isEmpty()) {
            return false;
        }
        boolean zoned = text.digitCount() == 0;
        return (!zoned || (takeOffset() && text.skipSpaces()))
                && shape.take(YEAR, text, 4, 4)
                && endsAs(zoned ? INSTANT : TIMESTAMP);
    }

    private boolean endsAs(int kind) {
        shape.kind = text.isEmpty() ? kind : 0;
        return text.isEmpty();
    }

    private boolean isTimeNext() {
        int afterDigits = text.at + text.digitCount();
        return afterDigits < text.end && text.bytes[afterDigits] == ':';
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
            return takeMonthName() ? takeYear() : noteUnknownMonth();
        }
        if (!shape.take(MONTH, text, 1, 2) || !isDateMark(mark) || !text.skip((char) mark)) {
            return false;
        }
        boolean spaced = mark == '.' && text.skipSpaces();
        boolean shortYear = text.digitCount() == 2;
        boolean padded = !spaced && text.at - start == "dd.MM.".length();
        if ((shortYear && !allowsShortYear(mark, padded)) || !takeYear()) {
            return false;
        }
        shape.mayHaveYearFirst = shortYear && padded;
        shape.mayHaveMonthFirst = true;
        return true;
    }

    /**
     * Notes whether a word and a year from 1900 to 2099 follow, as in a date in another language. Always returns false.
     */
    private boolean noteUnknownMonth() {
        int start = text.at;
        while (text.at - start < LONGEST_MONTH_NAME && Character.isLetter(text.first())) {
            text.dropFirst();
        }
        boolean word = text.at - start >= CalendarNames.SHORT_NAME && skipGap() && text.digitCount() == 4;
        int century = word ? text.takeDigits(4) / 100 : 0;
        text.skipSpaces();
        if ((century == 19 || century == 20) && (text.isEmpty() || isTimeNext())) {
            likeness = Likeness.UNKNOWN_MONTH;
        }
        return false;
    }

    private boolean takeName() {
        shape.namedMonth = names.takeMonth(text);
        return shape.namedMonth > 0;
    }

    /** Consumes a month's name and the separator after it. */
    private boolean takeMonthName() {
        boolean named = takeName();
        if (named) {
            skipGap();
        }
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

    /**
     * Whether a numeric date may end in a year of two digits. Without slashes it must be padded, as 01.02.13 is,
     * because 1.2.13 is a version number and 3-1-10 a code.
     */
    static boolean allowsShortYear(int mark, boolean padded) {
        return mark == '/' || padded;
    }

    static boolean isDateMark(int character) {
        return character == '-' || character == '/' || character == '.';
    }

    /** A quick test that rejects most text and codes, before any month name is compared. */
    private boolean mayStartWithName() {
        int limit = Math.min(text.end, text.at + 32);
        int at = text.at;
        while (at < limit && !Digits.isDigit(text.bytes[at])) {
            at++;
        }
        return at < limit && at - text.at > 2 && Digits.endOfDigits(text.bytes, at, text.end) - at <= 2;
    }

    private boolean takeTime() {
        if (!shape.take(HOUR, text, 1, 2) || !text.skip(':') || !shape.take(MINUTE, text, 2, 2)) {
            return false;
        }
        if (text.skip(':') && !takeSeconds()) {
            return false;
        }
        text.skipSpaces();
        if (shape.clock == Clock.FULL_DAY) {
            takeClock(AM, PM);
        }
        return true;
    }

    private boolean takeEarlyClock() {
        return text.first() > Byte.MAX_VALUE && takeClock(EARLY_AM, EARLY_PM);
    }

    private boolean takeClock(byte[][] morning, byte[][] afternoon) {
        if (text.skipAny(afternoon)) {
            shape.clock = Clock.AFTERNOON;
        } else if (text.skipAny(morning)) {
            shape.clock = Clock.MORNING;
        }
        text.skipSpaces();
        return shape.clock != Clock.FULL_DAY;
    }

    private boolean takeSeconds() {
        return shape.take(SECOND, text, 2, 2)
                && (!(text.skip('.') || text.skip(',')) || shape.take(FRACTION, text, 1, Integer.MAX_VALUE));
    }

    private boolean takeOffset() {
        boolean named = text.skipAny(UTC);
        shape.offsetSign = '+';
        if (text.skip('-')) {
            shape.offsetSign = '-';
        } else if (!text.skip('+')) {
            return named;
        }
        if (text.digitCount() == 4) {
            return shape.take(OFFSET_HOURS, text, 2) && shape.take(OFFSET_MINUTES, text, 2);
        }
        return shape.take(OFFSET_HOURS, text, named ? 1 : 2, 2)
                && (!text.skip(':') || shape.take(OFFSET_MINUTES, text, 2, 2));
    }
}
