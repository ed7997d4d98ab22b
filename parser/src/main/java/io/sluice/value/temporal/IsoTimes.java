package io.sluice.value.temporal;

import static io.sluice.column.Values.FRACTION_DIGITS;
import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.column.Values.MICROS_PER_SECOND;
import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.value.text.Digits;
import java.time.LocalDate;
import java.time.Month;
import java.time.chrono.IsoChronology;

/** Parses ISO 8601 dates and times eight bytes at a time, with dashes or slashes. */
public final class IsoTimes {

    static final int DATE_LENGTH = 10;

    private static final int TIME_LENGTH = 8;
    /** {@code 0000-00-} and {@code 00:00:00}, first byte lowest. */
    private static final long DATE_PATTERN = 0x2D30302D30303030L;

    private static final long TIME_PATTERN = 0x30303A30303A3030L;
    private static final long DATE_MARKS = 0xFF0000FF00000000L;
    private static final long SLASHES = ('-' ^ '/') * Bytes.ONES & DATE_MARKS;
    private static final long TIME_MARKS = 0x0000FF0000FF0000L;

    private static final long HOUR = MICROS_PER_DAY / 24;

    private static final int FIRST_YEAR = 1900;
    /** The epoch day on which each month of two centuries starts, and the one after them. */
    private static final int[] MONTH_STARTS = new int[200 * 12 + 1];

    static {
        MONTH_STARTS[0] = (int) LocalDate.of(FIRST_YEAR, 1, 1).toEpochDay();
        for (int month = 0; month < MONTH_STARTS.length - 1; month++) {
            MONTH_STARTS[month + 1] = MONTH_STARTS[month] + monthLength(FIRST_YEAR + month / 12, month % 12 + 1);
        }
    }

    private IsoTimes() {}

    /** Returns the value as a vector of that kind stores it, or {@link Digits#UNPARSED}. */
    public static long parse(DataType.Kind kind, byte[] bytes, int from, int to) {
        return switch (kind) {
            case DATE -> date(bytes, from, to);
            case TIME -> time(bytes, from, to);
            default -> withTime(kind, date(bytes, from), bytes, from, to);
        };
    }

    /** Parses a timestamp, with or without a zone, whose {@link #date} has already been parsed to {@code days}. */
    static long withTime(DataType.Kind kind, long days, byte[] bytes, int from, int to) {
        return kind == DataType.Kind.TIMESTAMP ? timestamp(days, bytes, from, to) : instant(days, bytes, from, to);
    }

    /** The days since 1970, or {@link Digits#UNPARSED} if there is no such date. */
    static long epochDay(int year, int month, int day) {
        if (((year - 1) | (month - 1) | (12 - month) | (day - 1)) < 0) {
            return UNPARSED;
        }
        int index = (year - FIRST_YEAR) * 12 + month - 1;
        if (index < 0 || index >= MONTH_STARTS.length - 1) {
            return day > monthLength(year, month)
                    ? UNPARSED
                    : LocalDate.of(year, month, day).toEpochDay();
        }
        int days = MONTH_STARTS[index] + day - 1;
        return days < MONTH_STARTS[index + 1] ? days : UNPARSED;
    }

    private static int monthLength(int year, int month) {
        return Month.of(month).length(IsoChronology.INSTANCE.isLeapYear(year));
    }

    /** The microseconds since midnight, or {@link Digits#UNPARSED} if there is no such time. */
    static long microOfDay(int hour, int minute, int second) {
        return (hour | minute | second | (23 - hour) | (59 - minute) | (59 - second)) < 0
                ? UNPARSED
                : ((hour * 60L + minute) * 60 + second) * MICROS_PER_SECOND;
    }

    /** Converts a time on the twelve-hour clock to the 24-hour clock. {@code half} is 0 for AM and 1 for PM. */
    static long inHalfOfDay(long micros, int half) {
        return micros < HOUR || micros >= 13 * HOUR ? UNPARSED : micros % (12 * HOUR) + 12 * HOUR * half;
    }

    /** An offset in microseconds, or {@link Digits#UNPARSED} if there is no such offset. */
    static long offset(byte sign, int hours, int minutes) {
        long size = hours > 18 || (sign != '+' && sign != '-') ? UNPARSED : microOfDay(hours, minutes, 0);
        return sign == '-' ? -size : size;
    }

    static long date(byte[] bytes, int from, int to) {
        return to - from == DATE_LENGTH ? date(bytes, from) : UNPARSED;
    }

    /** The date that starts at a place, whatever follows it. */
    static long date(byte[] bytes, int from) {
        long digits = Bytes.getLong(bytes, from) ^ DATE_PATTERN;
        long marks = digits & DATE_MARKS;
        if (Digits.nonDigits(digits) != 0 || (marks != 0 && marks != SLASHES)) {
            return UNPARSED;
        }
        long pairs = pairs(digits);
        return epochDay(byteAt(pairs, 0) * 100 + byteAt(pairs, 2), byteAt(pairs, 5), twoDigits(bytes, from + 8));
    }

    /** The microseconds that a word spells as {@code HH:mm:ss}. */
    static long time(long word) {
        long digits = word ^ TIME_PATTERN;
        if ((Digits.nonDigits(digits) | (digits & TIME_MARKS)) != 0) {
            return UNPARSED;
        }
        long pairs = pairs(digits);
        return microOfDay(byteAt(pairs, 0), byteAt(pairs, 3), byteAt(pairs, 6));
    }

    static long time(byte[] bytes, int from, int to) {
        if (to - from < TIME_LENGTH) {
            return UNPARSED;
        }
        long micros = time(Bytes.getLong(bytes, from));
        int fractionDigits = to - from - TIME_LENGTH - 1;
        if (fractionDigits < 0 || micros == UNPARSED) {
            return micros;
        }
        if (fractionDigits == 0 || fractionDigits > FRACTION_DIGITS || bytes[from + TIME_LENGTH] != '.') {
            return UNPARSED;
        }
        long fraction = Digits.digits(bytes, to - fractionDigits, fractionDigits);
        return fraction < 0 ? UNPARSED : micros + fraction * Digits.powerOfTen(FRACTION_DIGITS - fractionDigits);
    }

    private static long timestamp(long days, byte[] bytes, int from, int to) {
        int gap = from + DATE_LENGTH;
        if (to <= gap || (bytes[gap] != ' ' && bytes[gap] != 'T')) {
            return UNPARSED;
        }
        long micros = time(bytes, gap + 1, to);
        return days == UNPARSED || micros == UNPARSED ? UNPARSED : days * MICROS_PER_DAY + micros;
    }

    private static long instant(long days, byte[] bytes, int from, int to) {
        if (to - from <= DATE_LENGTH + TIME_LENGTH + 1) {
            return UNPARSED;
        }
        if (bytes[to - 1] == 'Z') {
            return timestamp(days, bytes, from, to - 1);
        }
        boolean hasMinutes = bytes[to - 3] == ':';
        int sign = to - (hasMinutes ? 6 : 3);
        long offset = offset(bytes[sign], twoDigits(bytes, sign + 1), hasMinutes ? twoDigits(bytes, to - 2) : 0);
        long local = timestamp(days, bytes, from, sign);
        return offset == UNPARSED || local == UNPARSED ? UNPARSED : local - offset;
    }

    /** Replaces each digit value by the two-digit number that it forms with the next one. */
    private static long pairs(long digits) {
        return digits * 10 + (digits >>> Byte.SIZE);
    }

    static int byteAt(long word, int index) {
        return (int) (word >>> (index * Byte.SIZE)) & 0xFF;
    }

    private static int twoDigits(byte[] bytes, int at) {
        int tens = bytes[at] - '0';
        int ones = bytes[at + 1] - '0';
        return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? -1 : tens * 10 + ones;
    }
}
