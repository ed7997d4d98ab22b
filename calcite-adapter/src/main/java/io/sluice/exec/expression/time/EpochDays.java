package io.sluice.exec.expression.time;

/** The Gregorian calendar on days since 1970, with no object made. Years here start in March, so leap days come last. */
public final class EpochDays {
    private static final int DAYS_PER_4_YEARS = 1461;
    private static final int DAYS_PER_400_YEARS = 146_097;
    private static final int DAYS_FROM_MARCH_0000_TO_1970 = 719_468;

    private EpochDays() {}

    /** Year, month and day in one word, for {@link #year}, {@link #month} and {@link #day}. */
    static long split(long days) {
        // Neri and Schneider's method: each division becomes one multiplication and a shift.
        long quarterDays = 4 * (days + DAYS_FROM_MARCH_0000_TO_1970) + 3;
        long century = Math.floorDiv(quarterDays, DAYS_PER_400_YEARS);
        long inCentury = (quarterDays - century * DAYS_PER_400_YEARS) | 3;
        long yearOfCentury = (inCentury * 2_939_745) >>> 32;
        int dayOfYear = (int) (inCentury - yearOfCentury * DAYS_PER_4_YEARS) >>> 2;
        int monthAndDay = 2141 * dayOfYear + 197_913;
        int inNextYear = (305 - dayOfYear) >>> 31;
        long year = 100 * century + yearOfCentury + inNextYear;
        int month = (monthAndDay >>> 16) - 12 * inNextYear;
        int day = (monthAndDay & 0xFFFF) / 2141 + 1;
        return year << 16 | month << 8 | day;
    }

    static long year(long split) {
        return split >> 16;
    }

    static int month(long split) {
        return (int) (split >> 8) & 0xFF;
    }

    static int day(long split) {
        return (int) split & 0xFF;
    }

    /** The number of a day's month, counted from January of the year 0. */
    static long monthNumber(long days) {
        long split = split(days);
        return year(split) * 12 + month(split) - 1;
    }

    static long firstDayOfMonth(long monthNumber) {
        long era = Math.floorDiv(monthNumber - 2, 400 * 12);
        int monthOfEra = (int) (monthNumber - 2 - era * 400 * 12);
        return era * DAYS_PER_400_YEARS
                + daysBeforeYear(monthOfEra / 12)
                + daysBeforeMonth(monthOfEra % 12)
                - DAYS_FROM_MARCH_0000_TO_1970;
    }

    public static long lastDayOfMonth(long days) {
        return firstDayOfMonth(monthNumber(days) + 1) - 1;
    }

    /** The same day some months later, or the last of that month if it is shorter. */
    static long plusMonths(long days, int months) {
        long split = split(days);
        long target = year(split) * 12 + month(split) - 1 + months;
        return Math.min(firstDayOfMonth(target) + day(split), firstDayOfMonth(target + 1)) - 1;
    }

    /** From 0 for Monday to 6. */
    static int weekday(long days) {
        return Math.floorMod(days + 3, 7);
    }

    static long dayOfYear(long days) {
        return days - firstDayOfMonth(year(split(days)) * 12) + 1;
    }

    /** The day that decides which year an ISO week belongs to. */
    static long thursdayOfWeek(long days) {
        return days - weekday(days) + 3;
    }

    private static int daysBeforeYear(int yearOfEra) {
        return 365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100;
    }

    private static int daysBeforeMonth(int monthsSinceMarch) {
        return (153 * monthsSinceMarch + 2) / 5;
    }
}
