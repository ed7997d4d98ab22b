package io.sluice.value.temporal;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static io.sluice.value.text.Digits.UNPARSED;
import static io.sluice.value.text.Digits.ZEROS;
import static io.sluice.value.text.Digits.nonDigits;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.value.text.Digits;

/**
 * Parses dates and times as spreadsheets save them, such as {@code 05.01.2024} and {@code 1/5/24 9:30 PM}, with no
 * branch on how many digits a part has. All else is left to {@link TemporalScanner}.
 */
final class SpreadsheetTimes {
    /** The bytes of ":00", " AM" and " PM", first byte lowest. */
    private static final long NO_SECONDS = 0x30303A;

    private static final int AM = 0x4D4120;
    private static final int PM = 0x4D5020;

    private static final int MINUTES_LENGTH = 5;
    private static final int SECONDS_LENGTH = 8;

    private SpreadsheetTimes() {}

    /** Returns the value as a vector of that kind stores it, or {@link Digits#UNPARSED}. The kind must have no zone. */
    static long parse(DataType.Kind kind, DateOrder order, byte[] bytes, int from, int to) {
        if (kind == DataType.Kind.TIME) {
            return time(bytes, from, to);
        }
        long digits = Bytes.getLong(bytes, from) ^ ZEROS;
        long marks = nonDigits(digits);
        int firstMark = Long.numberOfTrailingZeros(marks) >>> 3;
        int secondMark = Long.numberOfTrailingZeros(marks & (marks - 1)) >>> 3;
        int end;
        long day;
        if (firstMark == 4) {
            end = from + IsoTimes.DATE_LENGTH;
            day = IsoTimes.date(bytes, from);
        } else {
            long yearDigits = Bytes.getLong(bytes, from + secondMark + 1) ^ ZEROS;
            int yearLength = Long.numberOfTrailingZeros(nonDigits(yearDigits)) >>> 3;
            byte mark = bytes[from + firstMark];
            if (((firstMark - 1) | (secondMark - firstMark - 2)) >>> 1 != 0
                    || order == DateOrder.UNKNOWN
                    || mark != bytes[from + secondMark]
                    || !TemporalSyntax.isDateMark(mark)
                    || !(yearLength == 4
                            || (yearLength == 2 && TemporalSyntax.allowsShortYear(mark, secondMark == 5)))) {
                return UNPARSED;
            }
            // Clearing the separators to zero lets a part of one digit be read as a pair: 5 as 05.
            long pairs = pairsEnding(digits & ~((marks >>> 7) * 0xFF));
            int first = IsoTimes.byteAt(pairs, firstMark - 1);
            int second = IsoTimes.byteAt(pairs, secondMark - 1);
            long yearPairs = pairsEnding(yearDigits);
            int year = yearLength == 2
                    ? TemporalScanner.fullYear(IsoTimes.byteAt(yearPairs, 1))
                    : 100 * IsoTimes.byteAt(yearPairs, 1) + IsoTimes.byteAt(yearPairs, 3);
            end = from + secondMark + 1 + yearLength;
            day = order == DateOrder.DAY_FIRST
                    ? IsoTimes.epochDay(year, second, first)
                    : IsoTimes.epochDay(year, first, second);
        }
        if (kind == DataType.Kind.DATE || day == UNPARSED) {
            return end == to ? day : UNPARSED;
        }
        long micros = end == to ? 0 : end < to && bytes[end] == ' ' ? time(bytes, end + 1, to) : UNPARSED;
        return micros == UNPARSED ? UNPARSED : day * MICROS_PER_DAY + micros;
    }

    private static long pairsEnding(long digits) {
        return digits * (10 << Byte.SIZE | 1);
    }

    private static long time(byte[] bytes, int from, int to) {
        if (to - from < MINUTES_LENGTH - 1) {
            return UNPARSED;
        }
        long word = Bytes.getLong(bytes, from);
        int shortHour = Digits.isFirst(word >>> Byte.SIZE, ':');
        word = word << (shortHour * Byte.SIZE) | shortHour * '0';
        int ending = (int) Bytes.getLong(bytes, to - 3) & 0xFFFFFF;
        int afternoon = ((ending ^ PM) - 1) >>> 31;
        boolean twelveHours = ending - afternoon * (PM - AM) == AM;
        int length = to - from + shortHour - (twelveHours ? 3 : 0);
        if (length == MINUTES_LENGTH) {
            word = (word & Bytes.firstBytes(MINUTES_LENGTH)) | NO_SECONDS << (MINUTES_LENGTH * Byte.SIZE);
        } else if (length != SECONDS_LENGTH) {
            return UNPARSED;
        }
        long micros = IsoTimes.time(word);
        return twelveHours ? IsoTimes.inHalfOfDay(micros, afternoon) : micros;
    }
}
